#pragma once

#include "storage/disk_changes.h"
#include "text/changes.h"

namespace diglot {

/// One file before and after a change. Nothing on a side means that the file does not exist there.
struct FileChange {
    /// A new file that is no text, such as an image.
    static FileChange ofAsset(const QString& path, const QByteArray& bytes) {
        return {path, {}, QString(), {}, bytes};
    }

    bool isEdit() const { return before && after && movedTo.isEmpty(); }
    const QString& pathAfter() const { return movedTo.isEmpty() ? path : movedTo; }
    /// The change that takes this one back.
    FileChange reversed() const {
        return {pathAfter(), after, before, movedTo.isEmpty() ? QString() : path, asset};
    }

    QString path;
    std::optional<QString> before;
    std::optional<QString> after;
    /// Its new path, if it gets one.
    QString movedTo;
    std::optional<QByteArray> asset;
};

/// All that one command changes, with each file once. It is applied whole or not at all.
using WorkspaceEdit = QList<FileChange>;

/// What it means for the disk. Each file keeps its encoding and line ends. It refuses a file that is no
/// longer as it was before.
Result<DiskChanges> diskChangesOf(const ProjectFiles& files, const WorkspaceEdit& edit);
Result<> writeWorkspaceEdit(const ProjectFiles& files, const WorkspaceEdit& edit);
/// The changes within an edited file that can each be made without the others.
QList<Edit> partsOf(const FileChange& change);
QString unifiedDiff(const FileChange& change);

} // namespace diglot
