#pragma once

#include "assist/rewrite.h"

namespace diglot {

/// Whether the cursor is in a cell of a table that is only read while its columns line up.
bool isInRuledCell(const TextSite& site);
/// The edits of `typed` that line the table up again: the cell's padding gives way, and then its column
/// widens.
QList<Edit> bordersAfterTyping(const TextSite& before, const QString& typed);

} // namespace diglot
