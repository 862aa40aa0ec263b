#pragma once

namespace diglot {

class MainWindow;

/// Those of the text, the previews, the tabs and the page list. Each offers only what applies there.
void wireContextMenus(MainWindow& window);

} // namespace diglot
