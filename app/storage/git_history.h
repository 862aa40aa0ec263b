#pragma once

#include "storage/git_repository.h"
#include "text/progress.h"

#include <QHash>

#include <memory>

namespace diglot {

class ResultCache;

/// A file as one commit left it.
struct FileVersion {
    Index commit = 0; ///< Its number in the history, 0 for the newest.
    QByteArray blob;
    QString path; ///< At that time.
};

/// What the main line of a repository did to its pages and Python files. A merge counts as one step.
class GitHistory {
public:
    /// Older commits are not read.
    static constexpr Index maxCommits = 20'000;

    /// Gives `known` back if the repository is still at its commit. Without git the history is empty.
    static std::shared_ptr<const GitHistory> read(const QString& folder,
                                                  const std::shared_ptr<const GitHistory>& known = {},
                                                  const Progress& progress = {});
    explicit GitHistory(const QString& folder) : repository_(folder) {}

    /// The newest first.
    const QList<Commit>& commits() const { return commits_; }
    /// The newest first, followed through renames.
    QList<FileVersion> versionsOf(const QString& path) const { return versions_.value(path); }
    Result<QString> textOf(const FileVersion& version) const;
    /// False for a shallow clone, and without git.
    bool isWhole() const { return isWhole_; }
    /// For what is worked out of whole pages, and of single versions, which few runs need to load. Each is
    /// saved when the last history that shares it goes.
    ResultCache& results() const { return *results_; }
    ResultCache& pastVersions() const { return *pastVersions_; }

private:
    void record(const QList<ChangedFile>& changes);

    GitRepository repository_;
    std::shared_ptr<ResultCache> results_, pastVersions_;
    QList<Commit> commits_;
    QHash<QString, QList<FileVersion>> versions_;
    /// For a path at the point reached, today's path of that file; empty if it has none.
    QHash<QString, QString> presentPaths_;
    bool isWhole_ = false;
};

} // namespace diglot
