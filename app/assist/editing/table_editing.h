#pragma once

#include "assist/rewrite.h"

namespace diglot {

enum class TableStep : quint8 { NextCell, PreviousCell, AddRow, RemoveRow, AddColumn, RemoveColumn };

/// Takes the step in the table at the cursor, and lines its borders up. After the last cell comes a new row.
MaybeRewrite editedTable(const TextSite& site, TableStep step);

} // namespace diglot
