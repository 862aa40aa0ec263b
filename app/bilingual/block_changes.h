#pragma once

#include "bilingual/blocks.h"

namespace diglot {

struct Ancestor {
    Index block = -1; ///< -1 for a block that is new.
    bool isSame = false;
};

/// For each block of `after`, the block of `before` that it came from, in one language.
QList<Ancestor> ancestorsOf(const Blocks& before, const Blocks& after);

/// Blocks with their `contentKey`s, for a version that is compared with two others.
struct KeyedBlocks {
    static KeyedBlocks of(const Blocks& blocks);

    Blocks blocks;
    QStringList keys;
};
QList<Ancestor> ancestorsOf(const KeyedBlocks& before, const KeyedBlocks& after);

} // namespace diglot
