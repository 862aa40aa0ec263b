#pragma once

#include "workbench/workbench.h"

#include <QString>

namespace diglot {

/// Keeps the bar over each editor on the merge conflict nearest to its cursor, and carries out the choice.
void wireConflictNotices(Workbench& window);
/// Opens a file at its first conflict.
void showConflictIn(Workbench& window, const QString& path);

} // namespace diglot
