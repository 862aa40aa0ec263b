#include "storage/cache/file_uses.h"

namespace diglot {
namespace {

thread_local FileUses* innermost = nullptr;

} // namespace

FileUses::FileUses() : outer_(std::exchange(innermost, this)) {}

FileUses::~FileUses() {
    innermost = outer_;
}

void FileUses::note(const ProjectFiles& files, const QString& path) {
    if (!innermost || innermost->stamps.contains(path))
        return;
    if (files.unsaved().contains(path))
        noteUnrepeatable();
    const FileStamp stamp = files.stamp(path);
    for (FileUses* uses = innermost; uses; uses = uses->outer_) {
        if (!uses->stamps.contains(path))
            uses->stamps.insert(path, stamp);
    }
}

void FileUses::noteUnrepeatable() {
    for (FileUses* uses = innermost; uses; uses = uses->outer_)
        uses->isRepeatable = false;
}

} // namespace diglot
