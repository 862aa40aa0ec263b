#pragma once

#include "assist/rewrite.h"

namespace diglot {

inline constexpr Index paragraphWidth = 80;

/// Fills the lines of the paragraph at the cursor. A line end shows as a space on the page, so Chinese is
/// broken only after its punctuation. Code, links and formulas stay whole.
MaybeRewrite rewrappedParagraph(const TextSite& site, Index width);

} // namespace diglot
