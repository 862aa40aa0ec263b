#pragma once

#include "project/workspace_edit.h"

namespace diglot {

using FileChanges = WorkspaceEdit;

inline Result<WorkspaceEdit> fileChangesOf(const ProjectFiles& files, const Changes& changes) {
    return workspaceEditOf(files, changes);
}
inline Result<> writeFileChange(const ProjectFiles& files, const FileChange& change) {
    return writeWorkspaceEdit(files, {change});
}

} // namespace diglot
