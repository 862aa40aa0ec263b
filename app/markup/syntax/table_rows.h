#pragma once

#include "markup/syntax/table_source.h"

namespace diglot {

/// The source of each cell of a row, without what the form of its table adds.
QStringList cellTextsOf(const ParsedDocument& document, const TableSource& source, const Node& row);

enum class Side : bool { Before, After };

/// Edits that put a row with these cells, one for each column, beside `neighbour`. A column grows only if it
/// must.
QList<Edit> insertedRow(const ParsedDocument& document, const TableSource& source, const Node& neighbour,
                        Side side, const QStringList& cells);

} // namespace diglot
