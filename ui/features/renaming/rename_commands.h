#pragma once

namespace diglot {

class Workbench;

// Both move files, so they work on the disk: they ask to save first, and show all that would change.

void renamePage(Workbench& window);
/// The API entry at the cursor.
void renameEntry(Workbench& window);

} // namespace diglot
