#pragma once

#include "assist/rewrite.h"

namespace diglot {

/// Enter starts the next item of a list or the body of a directive. On an empty item it ends the list.
MaybeRewrite continuedBlock(const TextSite& site);
/// One who types the marker that Enter has just written gets it once.
MaybeRewrite markerTypedOver(const TextSite& site, QChar typed);
/// Moves the item that begins at the cursor one level in or out, with its children.
MaybeRewrite shiftedItem(const TextSite& site, bool deeper);

} // namespace diglot
