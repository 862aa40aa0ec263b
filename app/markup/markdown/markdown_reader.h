#pragma once

#include "markup/rst/context.h"

namespace diglot::markdown {

/// Reads GitHub's Markdown, with formulas and MyST's directives, roles and targets, into `parent`.
void readBlocks(rst::Context& context, const rst::Source& source, Node& parent);
/// The same for the content of a directive.
void readBlocks(rst::Context& context, rst::Lines lines, Node& parent);
/// GitHub's Markdown and nothing more. A heading does not hold what follows it.
void readPlainBlocks(rst::Context& context, const rst::Source& source, Node& parent);

} // namespace diglot::markdown
