#pragma once

class QMenu;

namespace diglot {

class MainWindow;

/// Offers the tags that the project's conditions name, in `menu` and in the status bar, while there are any.
void addBuildChooser(MainWindow& window, QMenu& menu);

} // namespace diglot
