#pragma once

#include "markup/rst/context.h"

namespace diglot::site_markdown {

/// Reads a page of Docusaurus, VitePress or Hugo, as the settings' flavour says.
void readPage(rst::Context& context, const QString& text, Node& root);

} // namespace diglot::site_markdown
