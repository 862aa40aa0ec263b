#pragma once

namespace diglot {

class Workbench;

/// Shows how the lines at the cursor differ from the last commit, and offers to revert them.
void showChangeAtCursor(Workbench& window);
void revertChangeAtCursor(Workbench& window);

} // namespace diglot
