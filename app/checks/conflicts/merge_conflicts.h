#pragma once

#include "checks/located_problem.h"

namespace diglot {

inline constexpr QLatin1StringView mergeConflictRule("merge-conflict");

/// One problem for each conflict in a file. Its fixes keep our version, theirs and both, in that order.
QList<Problem> conflictsInFile(const Project& project, python::Library& library, const QString& path);
/// Those in a page's files, in what they include, and in the Python files of its docstrings.
QList<Problem> conflictsOnPage(const Project& project, python::Library& library, const Page& page);
/// A message for each file in which any of the problems is a conflict.
QStringList unfixedFiles(const QList<LocatedProblem>& problems);
/// Fails, with the file and line of the first, if the page has a conflict.
Result<> requireNoConflict(const Project& project, const Page& page);

} // namespace diglot
