#pragma once

namespace diglot {

class MainWindow;

/// Asks for a template, a name and titles, and makes the page beside the open one.
void showNewPage(MainWindow& window);

} // namespace diglot
