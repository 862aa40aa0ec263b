#pragma once

#include "markup/rst/context.h"

namespace diglot::docstring {

/// Reads a cleaned docstring: reST, with Google-style sections such as `Args:`.
void readBlocks(rst::Context& context, const rst::Lines& lines, Node& parent);

} // namespace diglot::docstring
