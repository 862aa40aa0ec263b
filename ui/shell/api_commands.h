#pragma once

#include "shell/applying.h"

class QMenu;

namespace diglot {

// Writing API descriptions from the code.

void insertSnippet(MainWindow& window, const QString& key);
/// Fills a menu with the snippets that the project and the writer have added.
void listOtherSnippets(MainWindow& window, QMenu& menu, const QStringList& builtIn);
void convertExample(MainWindow& window);
void syncWithSignature(MainWindow& window, Extent extent);
void writeChinesePage(MainWindow& window);
void generatePages(MainWindow& window, bool withChinese);
/// The address of the docstring at the cursor, or of the entry there. Empty if there is none.
QString docstringAtCursor(MainWindow& window);

} // namespace diglot
