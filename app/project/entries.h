#pragma once

#include "markup/tree.h"
#include "project/page.h"

namespace diglot {

/// The Python objects that a document describes itself, in order, with `docstring` left empty.
/// Headings that look like methods are among them; the dialect says whether they count.
QList<Entry> entriesOf(const Tree& tree);
/// The last entry that starts at or before `offset`, else the first. -1 if there is none.
Index entryAt(const QList<Entry>& entries, Index offset);

} // namespace diglot
