#pragma once

#include "workbench/applying.h"

class QMenu;

namespace diglot {

// Writing API descriptions from the code.

void insertSnippet(Workbench& window, const QString& key);
/// Fills a menu with the snippets that the project and the writer have added.
void listOtherSnippets(Workbench& window, QMenu& menu, const QStringList& builtIn);
void convertExample(Workbench& window);
void syncWithSignature(Workbench& window, Extent extent);
void writeChinesePage(Workbench& window);
void generatePages(Workbench& window, bool withChinese);
/// The address of the docstring at the cursor, or of the entry there. Empty if there is none.
DocumentId docstringAtCursor(Workbench& window);

} // namespace diglot
