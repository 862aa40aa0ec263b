#pragma once

#include "assist/rewrite.h"
#include "text/changes.h"

namespace diglot {

/// The display width of the reST title at the cursor. Nothing if the cursor is not in one.
std::optional<Index> titleWidthAt(const TextSite& site);
/// Fits the lines above and below the title at the cursor, which was `oldWidth` wide. Lines that were longer
/// than the title on purpose only grow. The later edit comes first.
QList<Edit> fittedAdornments(const TextSite& site, Index oldWidth);
/// Moves the section at the cursor, with those in it, one level down or up.
MaybeRewrite shiftedSection(const TextSite& site, bool deeper);

} // namespace diglot
