#pragma once

namespace diglot {

class MainWindow;

/// Builds the menu bar, and restores the choices in the View menu.
void addMenus(MainWindow& window);

} // namespace diglot
