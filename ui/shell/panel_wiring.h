#pragma once

namespace diglot {

class MainWindow;

/// Connects what the panels ask for to the commands that do it, and the open page to the panels.
void wirePanels(MainWindow& window);

} // namespace diglot
