#pragma once

#include "checks/located_problem.h"
#include "project/workspace_edit.h"

namespace diglot {

/// Whether a comment can silence it without showing. In a docstring, `help()` would print one.
bool canIgnoreInFile(const LocatedProblem& located);
/// Ends each of the problems' files with a comment that silences their rules in it.
Result<WorkspaceEdit> ignoredInFiles(const Project& project, const QList<LocatedProblem>& problems);
/// Turns a rule off in the project's settings, and leaves the rest of that file as it is.
Result<WorkspaceEdit> ignoredInProject(const ProjectFiles& files, const QString& rule);

} // namespace diglot
