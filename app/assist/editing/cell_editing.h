#pragma once

#include "assist/rewrite.h"
#include "markup/notebook/cell_borders.h"

// These act on the cells of a notebook that the selection touches, and give nothing in any other document.

namespace diglot {

MaybeRewrite addedCell(const TextSite& site, notebook::CellType type, bool below);
MaybeRewrite removedCells(const TextSite& site);
MaybeRewrite movedCells(const TextSite& site, bool down);
MaybeRewrite retypedCells(const TextSite& site, notebook::CellType type);
/// At the cursor. The upper half keeps the outputs.
MaybeRewrite splitCell(const TextSite& site);
MaybeRewrite joinedWithCellAbove(const TextSite& site);
/// With their borders, ready to be cut or copied.
MaybeRewrite selectedCells(const TextSite& site);

/// Pasted cells go between two cells, wherever in one the cursor is.
MaybeRewrite pastedCells(const TextSite& site, const QString& text);

} // namespace diglot
