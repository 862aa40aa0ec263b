#pragma once

#include "checks/checker.h"
#include "project/workspace_edit.h"

namespace diglot {

/// One fix that the writer has chosen. Unless it repairs markup, it is refused if it changes how other text
/// is read.
Result<WorkspaceEdit> editOfFix(const Project& project, const Problem& problem, const Fix& fix);

/// Applies safe fixes to the pages, in memory, until none is left. `keepWanted` picks among the problems.
/// Each result is read again. A fix is left out if it changes a node that it is not about, or adds a problem
/// to its page or to one that includes it.
Result<WorkspaceEdit> fixAll(Checker checker, const QList<Page>& pages,
                             const std::function<void(QList<LocatedProblem>&)>& keepWanted = {},
                             const Progress& progress = {});

} // namespace diglot
