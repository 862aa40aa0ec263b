#pragma once

namespace diglot {

class MainWindow;

/// The interface's language, the editors' text, and the keys of the commands that have one.
void showPreferences(MainWindow& window);
/// Gives the menus the keys that the writer chose.
void applyChosenKeys(MainWindow& window);

} // namespace diglot
