#pragma once

#include "bilingual/aligned_page.h"

namespace diglot {

/// The links of two files, mended where a block that one has gained took the counterpart of its neighbour.
/// Plain sentences look alike, and only git's history can say which of them is the new one.
QList<Link> linksWithoutAddedBlocks(const Project& project, const AlignedPart& part);

} // namespace diglot
