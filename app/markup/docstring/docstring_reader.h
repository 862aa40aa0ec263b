#pragma once

#include "markup/rst/context.h"

namespace diglot::docstring {

/// Reads a cleaned docstring: reST, with sections in Google's style, such as `Args:`, or in NumPy's.
void readBlocks(rst::Context& context, const rst::Lines& lines, Node& parent);

} // namespace diglot::docstring
