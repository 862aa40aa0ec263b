#pragma once

#include "checks/fixing/fixing.h"
#include "support/folder.h"

namespace diglot::test {

Checker checkerOf(const Folder& folder);
QList<LocatedProblem> problemsIn(const Folder& folder);
/// Makes all safe fixes, writes them and gives them. A failure ends the test run.
WorkspaceEdit fixFolder(const Folder& folder);
/// The rule of each problem that `after` has beyond the number in `before`.
QStringList addedProblems(const QList<LocatedProblem>& before, const QList<LocatedProblem>& after);

} // namespace diglot::test
