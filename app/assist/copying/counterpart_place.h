#pragma once

#include "bilingual/aligned_page.h"
#include "markup/syntax/table_rows.h"

namespace diglot {

/// What is copied for a block that has no counterpart, and where it goes in the other document.
struct CounterpartPlace {
    static CounterpartPlace of(const ParsedDocument& source, const ParsedDocument& target,
                               const BlockAt& lone);

    /// The block, or the outermost list, item, table or note around it of which the other side has nothing.
    NodePath copied;
    /// Empty if the other document has no block.
    NodePath neighbour;
    Side side = Side::After;
    /// Whether the neighbour's list, table or note stands for the one that holds what is copied.
    bool sharesParent = false;
    /// Whether the neighbour only opens the directive or part that the copy goes into.
    bool goesUnder = false;
};

/// The block that says the same, or that is a copy of it. Of several, the one on that side.
const Block* counterpartOf(const BlockAt& block, Side side);
/// Whether the node is written on the line that opens its parent, as a term or the title of a note is.
bool opensParent(const NodePath& path);

} // namespace diglot
