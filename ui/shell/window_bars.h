#pragma once

namespace diglot {

class MainWindow;

// Both use the window's commands, so those must exist.

/// Puts back and forward before the tabs, and the modes and layouts after them.
void fillTabRow(MainWindow& window);
/// The branch, the open page's counts and state, and the cursor's place. Each opens what it is about.
void fillStatusBar(MainWindow& window);

} // namespace diglot
