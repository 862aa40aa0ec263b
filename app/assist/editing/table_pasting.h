#pragma once

#include "assist/rewrite.h"

namespace diglot {

/// Cells that a spreadsheet copied, as a table on the empty line at the cursor.
MaybeRewrite pastedTable(const TextSite& site, const QString& pasted);

} // namespace diglot
