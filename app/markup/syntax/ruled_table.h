#pragma once

#include "markup/syntax/table_source.h"

namespace diglot {

/// A sound grid or simple table, cut at its columns. It makes room for other text and leaves the rest of the
/// layout alone, so it serves tables with spans too.
class RuledTable {
public:
    /// The part of a line between two column edges, which are counted in display columns.
    struct Piece {
        Range range;
        Index from, to;
        /// The character of a border, else a space.
        QChar fill;
    };
    struct Line {
        /// Whether it is a border from edge to edge.
        bool isBorder() const;

        Range range;
        QList<Piece> pieces;
    };

    RuledTable(QString text, const TableSource& source);

    /// The further edits that keep the columns in line after `edits`. Nothing if one crosses a border.
    QList<Edit> fittedTo(const QList<Edit>& edits) const;
    /// The number of the line that holds `offset`.
    Index lineOf(Index offset) const;
    /// The source of a cell whose content has this range, without its padding.
    QString cellText(Range content) const;

    QList<Line> lines;
    /// Where each column begins, and in a grid where the last ends.
    QList<Index> edges;

private:
    void cutGrid(Line& line) const;
    void cutSimple(Line& line) const;

    const QString text_;
    const bool isGrid_;
    /// In a simple table, the width of the gap before each column.
    QList<Index> gaps_;
};

} // namespace diglot
