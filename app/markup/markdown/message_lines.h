#pragma once

#include "markup/rst/lines.h"

namespace diglot::markdown {

// The source that MyST takes for a block's message. Each gives views into the text of `block`'s source.

/// `margin` is the column at which the content of the enclosing item or quote begins. A line keeps any
/// indentation beyond it.
rst::Lines paragraphLines(const rst::Line& block, Index margin);
/// Without its hashes or its underline.
rst::Lines headingLines(const rst::Line& block);
/// One for each cell.
rst::Lines cellsOfRow(const rst::Line& row);

} // namespace diglot::markdown
