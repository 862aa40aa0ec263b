#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// How and where a table is written.
struct TableSource {
    enum Form : quint8 { Pipes, Grid, Simple, List, Csv };

    /// `table` must be one of the document's own.
    static TableSource of(const ParsedDocument& document, const Node& table);
    /// The innermost at `offset`. It may be a drawn one that the reader refused, since typing in a cell
    /// pushes the borders out of line.
    static std::optional<TableSource> at(const ParsedDocument& document, Index offset);

    bool isDrawn() const { return form <= Simple; }
    /// Whether its columns must line up.
    bool isRuled() const { return form == Grid || form == Simple; }

    Form form = Grid;
    /// For a drawn table, from its first character to the end of its last line.
    Range range;
    QString margin;
    /// Null for a table that was refused.
    const Node* table = nullptr;
};

/// Those of the head, then those of the body.
QList<const Node*> rowsOf(const Node& table);
/// The cells of one line of a Markdown table, which begins at `line.begin`. Their pipes are left out.
QList<Range> pipedCells(const ParsedDocument& document, Range line);

} // namespace diglot
