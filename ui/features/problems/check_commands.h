#pragma once

#include "workbench/applying.h"

namespace diglot {

// Acting on problems.

/// Offers the problems' fixes in a menu.
void showFixes(Workbench& window, const QList<Problem>& problems, QPoint place);
void showQuickFixes(Workbench& window);
/// The fixes at the cursor, then groups of commands, by their ids.
void showEditorMenu(Workbench& window, const QList<QStringList>& groups, QPoint place);
void fixAllIn(Workbench& window, Extent extent);
void checkLinksIn(Workbench& window, Extent extent);

} // namespace diglot
