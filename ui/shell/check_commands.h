#pragma once

#include "shell/applying.h"

namespace diglot {

// Acting on problems, and on what the languages do not share.

/// Offers the problems' fixes in a menu.
void showFixes(MainWindow& window, const QList<Problem>& problems, QPoint place);
void showQuickFixes(MainWindow& window);
/// The fixes at the cursor, then `actions`.
void showEditorMenu(MainWindow& window, const QList<QAction*>& actions, QPoint place);
void fixAllIn(MainWindow& window, Extent extent);
void checkLinksIn(MainWindow& window, Extent extent);
void insertCounterpart(MainWindow& window);
void goToNextToTranslate(MainWindow& window);

} // namespace diglot
