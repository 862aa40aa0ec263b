#pragma once

#include "bilingual/aligned_page.h"
#include "publish/rendered_page.h"

namespace diglot {

/// The rendered blocks that say the same, in the order of the Chinese. No block is in two pairs. An entry
/// goes by its name, wherever the other language has it, as does a heading with the same text. The rest go by
/// the alignment.
QList<PerLanguage<Index>> counterpartsIn(const RenderedPage& page, const QList<AlignedPart>& parts);
/// The most of those pairs that both languages have in one order, after a row for the top of the page.
QList<PerLanguage<Index>> facingRows(const QList<PerLanguage<Index>>& counterparts);

} // namespace diglot
