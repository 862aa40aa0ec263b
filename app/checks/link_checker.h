#pragma once

#include "checks/located_problem.h"

namespace diglot {

/// Asks the web for each `http` and `https` link on the pages. Nothing else in Diglot makes a request, and
/// this runs only when the writer asks. Every link gives a problem: a warning if it fails, else its status
/// and title.
QList<LocatedProblem> checkExternalLinks(const Project& project, const QList<Page>& pages,
                                         const Progress& progress = {});

} // namespace diglot
