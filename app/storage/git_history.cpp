#include "storage/git_history.h"

#include "storage/cache/result_cache.h"
#include "storage/text_file.h"
#include "text/paths.h"

#include <algorithm>

namespace diglot {

DIGLOT_PACKS(ChangedFile, path, before, after)
DIGLOT_PACKS(Commit, id, author, summary, at)
DIGLOT_PACKS(Step, commit, parent, changes)

std::shared_ptr<const GitHistory> GitHistory::read(const QString& folder,
                                                   const std::shared_ptr<const GitHistory>& known,
                                                   const Progress& progress) {
    const auto history = std::make_shared<GitHistory>(folder);
    const GitRepository& repository = history->repository_;
    history->isWhole_ = !repository.head().isEmpty() && !repository.isShallow();
    if (known && known->commits_.value(0).id == repository.head() && known->isWhole_ == history->isWhole_)
        return known;
    bool isCancelled = false;
    const auto isText = [](QByteArrayView name) {
        return std::ranges::any_of(
            std::array{".rst", ".rest", ".md", ".markdown", ".ipynb", ".po", ".py", ".pyi"},
            [name](const char* ending) { return name.endsWith(ending); });
    };
    history->results_ = known ? known->results_ : std::make_shared<ResultCache>(folder, "history");
    history->pastVersions_ = known ? known->pastVersions_ : std::make_shared<ResultCache>(folder, "versions");
    ResultCache steps(folder, "commits");
    const bool isGrafted = repository.isGrafted();
    for (QByteArray id = repository.head();
         !id.isEmpty() && !isCancelled && history->commits_.size() < maxCommits;) {
        const auto read = [&] { return repository.stepOf(id, isText); };
        const Step step =
            isGrafted ? read()
                      : steps.remembered({}, QString::fromLatin1(id), packed(repository.prefix()), read);
        history->record(step.changes);
        history->commits_.append(step.commit);
        id = step.parent;
        isCancelled = progress && !progress(0, 0);
    }
    history->presentPaths_.clear();
    return isCancelled ? known : history;
}

void GitHistory::record(const QList<ChangedFile>& changes) {
    // A file that went was renamed to one that came, if they have the same content or are the only two of a
    // name.
    QHash<QByteArray, QString> goneByContent;
    QMultiHash<QString, QString> goneByName;
    QHash<QString, int> cameByName;
    for (const ChangedFile& change : changes) {
        if (change.after.isEmpty()) {
            goneByContent.insert(change.before, change.path);
            goneByName.insert(fileNameOf(change.path), change.path);
        }
        cameByName[fileNameOf(change.path)] += change.before.isEmpty() ? 1 : 0;
    }
    QHash<QString, QString> earlier;
    for (const ChangedFile& change : changes) {
        const QString present =
            change.after.isEmpty() ? QString() : presentPaths_.value(change.path, change.path);
        if (!present.isEmpty())
            versions_[present].append({commits_.size(), change.after, change.path});
        if ((change.before.isEmpty() || change.after.isEmpty()) && !earlier.contains(change.path))
            earlier.insert(change.path, {});
        if (!change.before.isEmpty())
            continue;
        const QString name = fileNameOf(change.path);
        if (const QString origin = goneByContent.take(change.after); !origin.isEmpty())
            earlier.insert(origin, present);
        else if (goneByName.count(name) == 1 && cameByName[name] == 1)
            earlier.insert(goneByName.value(name), present);
    }
    presentPaths_.insert(earlier);
}

Result<QString> GitHistory::textOf(const FileVersion& version) const {
    const auto bytes = repository_.blob(version.blob, version.path);
    const auto file = bytes ? TextFile::decode(*bytes, version.path) : bytes.failure();
    return file ? Result(file->text()) : file.failure();
}

} // namespace diglot
