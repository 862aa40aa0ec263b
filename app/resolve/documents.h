#pragma once

#include "containers/containers.h"
#include "project/project.h"
#include "project/workspace_edit.h"

namespace diglot {

/// What containers may ask of the project, which must outlive it.
Surroundings surroundingsOf(const Project& project);
/// A document as it is stored, or as it is being edited.
Result<QString> documentText(const Project& project, const DocumentId& id);
/// What edits of documents mean for their files. A docstring's literal is respelled as it needs to be.
Result<WorkspaceEdit> workspaceEditOf(const Project& project, const Changes& changes);

} // namespace diglot
