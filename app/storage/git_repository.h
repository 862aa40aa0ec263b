#pragma once

#include "storage/project_files.h"
#include "text/range.h"

#include <QDateTime>
#include <QStringList>

#include <functional>

struct git_diff;
struct git_index;
struct git_repository;

namespace diglot {

struct Commit {
    QByteArray id; ///< In hexadecimal.
    QString author;
    QString summary;
    QDateTime at;
};

/// The ids of a file's content before and after a commit. One is empty if the file came or went.
struct ChangedFile {
    QString path;
    QByteArray before, after;
};

/// What one commit changed, against its first parent.
struct Step {
    Commit commit;
    /// Empty for the first commit.
    QByteArray parent;
    QList<ChangedFile> changes;
};

/// What git knows about a folder. A folder outside any repository still has its `.gitignore` files read.
class GitRepository {
public:
    explicit GitRepository(const QString& folder);
    ~GitRepository();
    Q_DISABLE_COPY_MOVE(GitRepository)

    /// `path` is relative to the folder. As in git, what is tracked is never ignored.
    bool ignores(const QString& path, bool isFolder) const;
    /// Whether a merge has left the file for the writer to resolve.
    bool isUnmerged(const QString& path) const;
    /// Whether a sparse checkout keeps a tracked file off the disk.
    bool isLeftOut(const QString& path) const;
    /// The folder's path within the repository.
    const QString& prefix() const { return prefix_; }
    /// `user.name`, or empty.
    QString userName() const;
    /// Where it was cloned from, or empty. It may hold a password.
    QString originUrl() const;

    /// The id of the current commit, or empty.
    QByteArray head() const;
    /// The current branch, or the start of the commit's id where there is none. Empty without git.
    QString branch() const;
    bool isShallow() const;
    /// Whether grafts give some commits other parents than their own.
    bool isGrafted() const;
    /// Whether it was cloned with a filter, and so may lack the content of earlier versions.
    bool isPartial() const;
    /// The git command that has been begun and not finished, such as `merge`, or empty.
    QString unfinishedCommand() const;
    /// The id of the last commit that the current one shares with `revision`.
    Result<QString> mergeBaseWith(const QString& revision) const;
    /// How the folder differs from the disk at that revision, or without one in the index.
    Result<Snapshot> snapshotOf(const std::optional<QString>& revision) const;
    /// The same at a revision, given that of the index. It need not look at the disk again.
    Result<Snapshot> snapshotOf(const QString& revision, const Snapshot& ofIndex) const;
    /// Today's paths of the files that were renamed since that revision, by their paths then.
    QHash<QString, QString> renamesSince(const QString& revision) const;
    Result<Commit> commitOf(const QString& revision) const;
    /// `name` is how messages call the file.
    Result<QByteArray> blob(const QByteArray& id, const QString& name) const;
    Result<QByteArray> fileAt(const QString& revision, const QString& path) const;
    /// The files in the folder that differ from that revision now, untracked ones included.
    Result<QStringList> changedSince(const QString& revision) const;
    /// With the files in the folder whose names are `wanted`.
    Step stepOf(const QByteArray& commitId, const std::function<bool(QByteArrayView fileName)>& wanted) const;

private:
    bool openEnclosing(const QString& folder);
    void close();
    Result<Snapshot> withOldSidesOf(const git_diff& diff, Snapshot snapshot) const;
    QString setting(const char* name) const;

    git_repository* repository_ = nullptr;
    git_index* index_ = nullptr;
    QString prefix_;
};

} // namespace diglot
