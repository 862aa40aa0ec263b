#pragma once

namespace diglot {

class Workbench;

/// Asks for a template, a name and titles, and makes the page beside the open one.
void showNewPage(Workbench& window);

} // namespace diglot
