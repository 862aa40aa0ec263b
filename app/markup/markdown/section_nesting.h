#pragma once

#include "markup/node.h"

namespace diglot::markdown {

/// Markdown's headings are flat. A heading becomes a section that holds what follows it.
void nestSections(const Nodes& blocks, Node& parent);

} // namespace diglot::markdown
