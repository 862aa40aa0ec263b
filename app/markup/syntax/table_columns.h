#pragma once

#include "markup/syntax/table_source.h"
#include "text/edit.h"

namespace diglot {

/// A quick look that spares parsing: whether some line close above `offset`, or its own, looks like a border.
bool mayBeInRuledTable(QStringView text, Index offset);

/// Where a column of a grid or simple table ends.
struct ColumnEnd {
    /// That of the cell at `offset`, in a table that is read whole. A simple table's last column has no end.
    static std::optional<ColumnEnd> after(const ParsedDocument& document, Index offset);

    /// The edits of the table's other lines that move it to the right. None if a cell spans it.
    QList<Edit> widenedBy(QStringView text, Index width) const;

    TableSource table;
    /// In display columns from the start of the line.
    Index column = 0;
    /// On the cell's line, or that line's end if it is shorter.
    Index offset = 0;
    Index leastPadding = 0;
};

} // namespace diglot
