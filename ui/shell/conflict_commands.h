#pragma once

#include "shell/main_window.h"

namespace diglot {

/// Keeps the bar over each editor on the merge conflict nearest to its cursor, and carries out the choice.
void wireConflictNotices(MainWindow& window);

} // namespace diglot
