#pragma once

#include "containers/notebooks/cell_source.h"
#include "markup/notebook/cell_borders.h"

namespace diglot::notebook {

struct CellContent {
    CellType type = CellType::Markdown;
    Source source;

    bool operator==(const CellContent&) const = default;
};

/// Says which of the cells that an edit leaves are which of those that it touched, and so where outputs, ids
/// and metadata go. For each of `now` it gives a number in `touched + removed`, or -1 for a new cell.
/// `removed` are those of earlier edits, the latest first. `keepsFirstBorder` says that the edit began after
/// the start of the first touched cell.
QList<Index> matchCells(const QList<CellContent>& now, const QList<CellContent>& touched,
                        const QList<CellContent>& removed, bool keepsFirstBorder);

} // namespace diglot::notebook
