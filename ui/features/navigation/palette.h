#pragma once

#include <QString>

namespace diglot {

class Workbench;

/// One list of pages, API names, headings and commands, with fuzzy matching. `>` keeps only the commands, and
/// `@` gives the outline of the open document.
void showPalette(Workbench& window, const QString& typed = {});

} // namespace diglot
