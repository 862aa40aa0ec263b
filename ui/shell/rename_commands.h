#pragma once

namespace diglot {

class MainWindow;

// Both move files, so they work on the disk: they ask to save first, and show all that would change.

void renamePage(MainWindow& window);
/// The API entry at the cursor.
void renameEntry(MainWindow& window);

} // namespace diglot
