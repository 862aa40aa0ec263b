#pragma once

namespace diglot {

class Workbench;

/// A small table to fill in, on the empty line at the cursor.
void insertTable(Workbench& window);
/// Asks for its file.
void insertImage(Workbench& window);

} // namespace diglot
