#pragma once

#include "markup/syntax/table_source.h"

namespace diglot {

/// A drawn table as lines of cells, to be drawn anew.
struct TextTable {
    struct Line {
        /// For a border, the character that draws it.
        QChar rule;
        QStringList cells;
    };
    struct Drawing {
        /// Its first line has no margin.
        QString text;
        Range currentCell;
    };

    /// The cell at `cursor` is the current one. It fails where the lines differ in their number of cells.
    static Result<TextTable> of(const ParsedDocument& document, const TableSource& source, Index cursor);
    /// With a first row that is its head. In a grid, a cell may have several lines.
    static TextTable ofRows(TableSource::Form form, const QList<QStringList>& rows);

    Index columns() const { return lines.first().cells.size(); }
    bool isRule(Index number) const { return !lines.value(number).rule.isNull(); }
    /// The numbers of the lines that make one row with this one.
    Range rowAround(Index number) const;
    Drawing drawn() const;

    TableSource::Form form = TableSource::Grid;
    QString margin;
    QList<Line> lines;
    /// The current cell.
    Index line = 0;
    Index column = 0;
};

} // namespace diglot
