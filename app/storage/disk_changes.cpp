#include "storage/disk_changes.h"

#include "text/limits.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QDir>

namespace diglot {
namespace {

Result<> move(const ProjectFiles& files, const QString& from, const QString& to) {
    for (const QString& path : {from, to}) {
        if (const auto located = files.locate(path); !located)
            return located.failure();
    }
    if (QFileInfo::exists(files.absolute(to)))
        return Failure{to, Tr::tr("This file exists already.")};
    if (!QDir().rename(files.absolute(from), files.absolute(to)))
        return Failure{from, Tr::tr("The file cannot be renamed: %1").arg(qt_error_string(errno))};
    return {};
}

// `undoing` gets what takes the change back, at its front.
Result<> make(const ProjectFiles& files, const DiskChange& change, DiskChanges& undoing) {
    const QString& path = change.path;
    if (change.action == DiskChange::RemoveFolderIfEmpty) {
        QDir().rmdir(files.absolute(path));
        return {};
    }
    if (change.action == DiskChange::Move) {
        const auto moved = move(files, path, change.destination);
        if (moved)
            undoing.prepend({DiskChange::Move, change.destination, {}, path});
        return moved;
    }
    const bool exists = QFileInfo::exists(files.absolute(path));
    const auto old = exists ? files.bytes(path, maxAssetBytes) : QByteArray();
    if (!old)
        return old.failure();
    DiskChanges folders;
    for (QString folder = folderOf(path); !folder.isEmpty() && !QFileInfo::exists(files.absolute(folder));
         folder = folderOf(folder))
        folders.append({DiskChange::RemoveFolderIfEmpty, folder});
    std::copy(folders.rbegin(), folders.rend(), std::front_inserter(undoing));
    const auto done =
        change.action == DiskChange::Write ? files.write(path, change.bytes) : files.remove(path);
    if (done)
        undoing.prepend({exists ? DiskChange::Write : DiskChange::Remove, path, *old});
    return done;
}

} // namespace

Result<DiskChanges> carryOut(const ProjectFiles& files, const DiskChanges& changes) {
    DiskChanges undoing;
    for (const DiskChange& change : changes) {
        const auto made = make(files, change, undoing);
        if (made)
            continue;
        Failure failure = made.failure();
        for (const DiskChange& back : std::as_const(undoing)) {
            if (DiskChanges ignored; !make(files, back, ignored))
                failure.cause +=
                    u' ' + Tr::tr("%1 had been changed already, and could not be put back.").arg(back.path);
        }
        return failure;
    }
    return undoing;
}

} // namespace diglot
