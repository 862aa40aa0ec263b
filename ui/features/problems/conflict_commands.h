#pragma once

#include "workbench/workbench.h"

namespace diglot {

/// Keeps the bar over each editor on the merge conflict nearest to its cursor, and carries out the choice.
void wireConflictNotices(Workbench& window);

} // namespace diglot
