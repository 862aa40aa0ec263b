#pragma once

#include "assist/rewrite.h"

namespace diglot {

/// After a key has changed the line of a reST title, the edits of `typed` that fit its adornments.
QList<Edit> adornmentsAfterTyping(const TextSite& before, const QString& typed);
/// Whether the selection lies in the line of a reST title.
bool isInAdornedTitle(const TextSite& site);
/// Moves the section at the cursor, with those in it, one level down or up.
MaybeRewrite shiftedSection(const TextSite& site, bool deeper);

} // namespace diglot
