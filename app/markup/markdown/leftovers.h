#pragma once

#include "text/line_index.h"

struct cmark_node;

namespace diglot::markdown {

// What cmark drops without a word.

/// The cells of a table's row beyond its first `columns`.
QStringView surplusCells(QStringView row, int columns);
/// The footnotes that nothing refers to, or whose name is taken.
QList<Range> droppedFootnotes(cmark_node* document, QStringView text, const LineIndex& lines);

} // namespace diglot::markdown
