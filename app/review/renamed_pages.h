#pragma once

#include "project/project.h"

namespace diglot {

/// The scanned project, with `formerPaths` found: for each review history whose page is gone, the page that
/// it has become, by git's history or by its text.
Project withRenamesFollowed(Project project);

} // namespace diglot
