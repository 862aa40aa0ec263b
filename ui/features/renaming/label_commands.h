#pragma once

namespace diglot {

class Workbench;

// Both act on the label at the cursor, in every page and docstring of both languages.

void findReferences(Workbench& window);
void renameLabel(Workbench& window);

} // namespace diglot
