#pragma once

#include "assist/rewrite.h"

namespace diglot {

/// The least that holds more than the selection: its word, an element around it, or the whole text.
Range grownSelection(const TextSite& site);

} // namespace diglot
