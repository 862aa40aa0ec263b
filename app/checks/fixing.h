#pragma once

#include "checks/checker.h"
#include "project/file_changes.h"

namespace diglot {

/// Applies safe fixes to the pages, in memory, until none is left. `isWanted` picks among the problems.
/// A fix that would change how the markup is read is left out, unless that is its purpose.
Result<FileChanges> fixAll(Checker checker, const QList<Page>& pages,
                           const std::function<void(QList<LocatedProblem>&)>& keepWanted = {},
                           const Progress& progress = {});

} // namespace diglot
