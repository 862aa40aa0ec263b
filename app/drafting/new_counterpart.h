#pragma once

#include "project/project.h"
#include "project/workspace_edit.h"

namespace diglot {

/// The file that the missing language of a page would have.
QString newCounterpartPath(const Project& project, const Page& page);
/// Starts that file: a copy of the other language, or a catalogue with no translation.
Result<WorkspaceEdit> newCounterpart(const Project& project, const Page& page);

} // namespace diglot
