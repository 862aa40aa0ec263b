#pragma once

namespace diglot {

class MainWindow;

// Both act on the label at the cursor, in every page and docstring of both languages.

void findReferences(MainWindow& window);
void renameLabel(MainWindow& window);

} // namespace diglot
