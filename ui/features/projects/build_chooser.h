#pragma once

class QAction;
class QStatusBar;

namespace diglot {

class Workbench;

/// Offers the tags that the project's conditions name, in the status bar, while there are any. Returns the
/// action that opens the same list in a menu.
QAction* addBuildChooser(Workbench& window, QStatusBar& bar);

} // namespace diglot
