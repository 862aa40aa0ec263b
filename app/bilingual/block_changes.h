#pragma once

#include "bilingual/blocks.h"

namespace diglot {

struct Ancestor {
    Index block = -1; ///< -1 for a block that is new.
    bool isSame = false;
};

/// All of a block that following it through time takes.
struct BlockOutline {
    Block::Type type = Block::Paragraph;
    Index entry = -1;
    QString wording;
    /// Its `contentKey`.
    QString key;

    bool operator==(const BlockOutline&) const = default;
};
using Outline = QList<BlockOutline>;
Outline outlineOf(const Blocks& blocks);

/// For each block of `after`, the block of `before` that it came from, in one language.
QList<Ancestor> ancestorsOf(const Blocks& before, const Blocks& after);
QList<Ancestor> ancestorsOf(const Outline& before, const Outline& after);

} // namespace diglot
