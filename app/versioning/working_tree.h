#pragma once

#include "versioning/git_command.h"

namespace diglot {

/// A file that differs between the last commit and the index, or between the index and the disk.
struct PendingFile {
    enum Stage : quint8 { Conflicted, Staged, Unstaged };
    enum Change : quint8 { Modified, Added, Deleted, Renamed };

    /// Relative to the project, which it may lie outside of.
    QString path;
    Stage stage = Unstaged;
    Change change = Modified;
    QString formerPath;

    bool operator==(const PendingFile&) const = default;
};
using PendingFiles = QList<PendingFile>;

/// What `git status` says. Reading it writes nothing, and reaches no remote.
struct WorkingTree {
    static Result<WorkingTree> read(const GitCommand& git);

    PendingFiles in(PendingFile::Stage stage) const;
    bool operator==(const WorkingTree&) const = default;

    /// Empty while no branch is checked out.
    QString branch;
    QString upstream;
    /// Commits that only the branch or only its upstream has, as of the last fetch.
    int ahead = 0, behind = 0;
    /// A command such as `merge` that has been begun and not finished, or empty.
    QString unfinished;
    PendingFiles files;
};

/// A file that still has conflict markers is refused, since staging would call it resolved.
Result<QString> stageFiles(const GitCommand& git, const PendingFiles& files);
Result<QString> unstageFiles(const GitCommand& git, const PendingFiles& files);
/// Puts unstaged files back as the index has them, and deletes those that it does not have.
Result<QString> discardFiles(const GitCommand& git, const PendingFiles& files);
Result<QString> commitStaged(const GitCommand& git, const QString& message);
/// Lets a merge, a rebase or the like go on.
Result<QString> continueUnfinished(const GitCommand& git, const QString& command);

} // namespace diglot
