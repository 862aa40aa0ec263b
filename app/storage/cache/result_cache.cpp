#include "storage/cache/result_cache.h"

#include "storage/cache/file_uses.h"
#include "text/limits.h"

namespace diglot {
namespace {

struct KeptResult {
    QByteArray inputs;
    /// The digest of each file that was used.
    QMap<QString, QByteArray> contents;
    QByteArray value;
};
DIGLOT_PACKS(KeptResult, inputs, contents, value)

QByteArray contentOf(const ProjectFiles& files, const QString& path) {
    if (files.unsaved().contains(path))
        return "unsaved";
    const auto bytes = files.bytes(path, sizeLimitOf(path));
    if (bytes)
        return digestOf(*bytes);
    return files.isFile(path) ? "unreadable" : "absent";
}

} // namespace

void ResultCache::load() {
    if (!entries_)
        entries_ = unpacked<QHash<QString, QByteArray>>(file_.read());
}

std::optional<QByteArray> ResultCache::find(const ProjectFiles& files, const QString& name,
                                            const QByteArray& inputs) {
    std::unique_lock lock(mutex_);
    load();
    used_.insert(name);
    const QByteArray entry = entries_->value(name);
    lock.unlock();
    const auto kept = unpacked<KeptResult>(entry);
    if (kept.inputs != inputs)
        return {};
    for (const auto& [path, content] : kept.contents.asKeyValueRange()) {
        if (contentOf(files, path) != content)
            return {};
    }
    return kept.value;
}

void ResultCache::keep(const ProjectFiles& files, const QString& name, const QByteArray& inputs,
                       const std::function<QByteArray()>& work) {
    FileUses uses;
    KeptResult kept{inputs, {}, work()};
    if (!uses.isRepeatable || file_.path.isEmpty())
        return;
    for (const auto& [path, stamp] : QMap(uses.stamps).asKeyValueRange()) {
        kept.contents.insert(path, contentOf(files, path));
        // The result is of the text before that change.
        if (files.stamp(path) != stamp)
            return;
    }
    const QByteArray entry = packed(kept);
    const std::lock_guard lock(mutex_);
    entries_->insert(name, entry);
    hasChanged_ = true;
}

void ResultCache::save() {
    const std::lock_guard lock(mutex_);
    if (!std::exchange(hasChanged_, false))
        return;
    // What this run has not asked for is the first to go.
    qint64 room = 64 << 20;
    QHash<QString, QByteArray> saved;
    for (const bool isUsed : {true, false}) {
        for (const auto& [name, entry] : std::as_const(*entries_).asKeyValueRange()) {
            if (used_.contains(name) == isUsed && (room -= 2 * name.size() + entry.size()) >= 0)
                saved.insert(name, entry);
        }
    }
    file_.write(packed(saved));
}

} // namespace diglot
