#pragma once

#include "text/range.h"

namespace diglot {

/// Whether HTML may nest deeper, or have more attributes in a tag, than the limits allow. The parser's time
/// grows with the square of both, and it frees its tree recursively, so this is asked before parsing.
bool isTooIntricate(QStringView html);

} // namespace diglot
