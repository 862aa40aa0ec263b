#pragma once

#include "markup/rst/context.h"

namespace diglot::docstring {

/// A key of `MarkupSettings::extensions`. With it a docstring is read just as mkdocstrings reads that style.
/// Without it every style is read, and so is a section that mkdocstrings would overlook.
inline constexpr QLatin1StringView publishedStyleKey("docstring:style");

/// Reads a cleaned docstring: Python-Markdown, with sections in Google's, NumPy's or Sphinx's style.
void readMarkdown(rst::Context& context, const rst::Lines& lines, Node& parent);

} // namespace diglot::docstring
