#pragma once

#include "checks/located_problem.h"

namespace diglot::cli {

/// `format` is `text`, `json`, `github` or `sarif`.
void printProblems(const QList<LocatedProblem>& problems, const QString& format);

} // namespace diglot::cli
