#pragma once

namespace diglot {

class Workbench;

/// The open pages and their cursors, kept for each project in the writer's settings.
void rememberTabs(Workbench& window);
void restoreTabs(Workbench& window);

} // namespace diglot
