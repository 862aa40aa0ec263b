#pragma once

#include "storage/project_files.h"
#include "text/changes.h"

#include <optional>

namespace diglot {

/// One file before and after a change. Nothing on a side means that the file does not exist there.
struct FileChange {
    QString path;
    std::optional<QString> before;
    std::optional<QString> after;
};
using FileChanges = QList<FileChange>;

/// What edits of documents mean for their files. A docstring's literal is respelled as it needs to be.
Result<FileChanges> fileChangesOf(const ProjectFiles& files, const Changes& changes);
/// Keeps the file's encoding and line ends. It refuses a file that is no longer as it was before.
Result<> writeFileChange(const ProjectFiles& files, const FileChange& change);
QString unifiedDiff(const FileChange& change);

} // namespace diglot
