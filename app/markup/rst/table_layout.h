#pragma once

#include "markup/rst/context.h"

namespace diglot::rst {

/// A line addressed by display column, as the borders of a table see it.
class Columns {
public:
    explicit Columns(const Line& line);

    Index width() const { return starts_.size() - 1; }
    /// A space past the end, and in the second half of a wide character.
    QChar at(Index column) const;
    /// A wide character belongs to the column in which it starts.
    Line slice(Index from, Index to) const;

private:
    Line line_;
    QList<Index> starts_;
};

struct TableCell {
    Lines lines;
    Place place;
    Index moreRows = 0;
    Index moreColumns = 0;
};

struct TableLayout {
    QList<Index> widths;
    QList<QList<TableCell>> rows;
    Index headRows = 0;
};

/// Reads the cells, and returns the table.
Node buildTable(Context& context, Place place, const TableLayout& layout);

} // namespace diglot::rst
