#pragma once

#include "assist/rewrite.h"

namespace diglot {

/// A drawn table as lines of cells. It is read leniently, since typing in a cell pushes the borders out of
/// line.
struct TextTable {
    enum Form : quint8 { Pipes, Grid, Simple };
    struct Line {
        /// For a border, the character that draws it.
        QChar rule;
        QStringList cells;
    };

    /// Nothing outside a table, or in one with cells that span columns.
    static std::optional<TextTable> at(const TextSite& site);

    Index columns() const { return lines.first().cells.size(); }
    /// Draws it in place of its old text, and selects the current cell.
    Rewrite drawn() const;

    Form form = Grid;
    Range range;
    QString indent;
    QList<Line> lines;
    /// The current cell.
    Index line = 0;
    Index column = 0;
};

} // namespace diglot
