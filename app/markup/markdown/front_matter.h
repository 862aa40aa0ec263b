#pragma once

#include "markup/rst/context.h"

namespace diglot::markdown {

/// Reads the YAML or TOML at the top of a site's page into `Tree::frontMatter`, and adds a
/// `Kind::FrontMatter` that holds its title and description as paragraphs. Gives where the page's text
/// begins.
Index readFrontMatter(rst::Context& context, const rst::Source& source, Node& parent);

} // namespace diglot::markdown
