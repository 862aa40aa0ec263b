#pragma once

#include "markup/rst/context.h"

namespace diglot::python_markdown {

/// Reads Markdown by Python-Markdown's rules, with the extensions of the site, into `parent`.
void readBlocks(rst::Context& context, const rst::Lines& lines, Node& parent);
/// The same for a whole page, which may have front matter.
void readPage(rst::Context& context, const QString& text, Node& root);

} // namespace diglot::python_markdown
