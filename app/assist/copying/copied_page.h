#pragma once

#include "project/project.h"
#include "project/workspace_edit.h"

namespace diglot {

/// Starts the missing language of a page at `path`, with a copy of the other. On a Markdown site its links
/// move to that language, and it is entered in the navigation.
Result<WorkspaceEdit> copiedPage(const Project& project, const Page& page, const QString& path);

} // namespace diglot
