#pragma once

#include "assist/rewrite.h"

namespace diglot {

// Each acts on the lines that the selection touches.

MaybeRewrite movedLines(const TextSite& site, bool down);
MaybeRewrite duplicatedLines(const TextSite& site);
MaybeRewrite deletedLines(const TextSite& site);
/// One line is joined with the next. Chinese is joined without a space.
MaybeRewrite joinedLines(const TextSite& site);
MaybeRewrite toggledComment(const TextSite& site);

} // namespace diglot
