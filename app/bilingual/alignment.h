#pragma once

#include "bilingual/blocks.h"

namespace diglot {

/// Runs of blocks that say the same, by their numbers.
using Link = PerLanguage<Range>;

/// In the order of the Chinese. A block with no counterpart is in no link.
QList<Link> align(const PerLanguage<Blocks>& blocks);

/// The positions of a longest run of `values` that never falls.
QList<Index> longestRisingRun(const QList<Index>& values);

} // namespace diglot
