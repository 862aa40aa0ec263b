#pragma once

#include "bilingual/blocks.h"

namespace diglot {

/// What a translation carries over unchanged.
struct Ingredients {
    static Ingredients of(const Block& block);

    QStringList code;
    QStringList formulas; ///< Without white space.
    QStringList links;    ///< Addresses and the targets of roles, without what names a language.
    QStringList webLinks; ///< Those among them that lead to a web page.
    QStringList numbers;
};

/// The words that a reader sees, on one line.
QString wordingOf(const Block& block);
QString wordingOfRun(const Blocks& blocks, Range run);
/// The same for two blocks that differ only in white space, wrapping, emphasis or sentence punctuation.
QString contentKey(const Block& block);
/// The same, where its `wordingOf` is at hand.
QString contentKey(const Block& block, const QString& itsWording);
Index countHan(QStringView text);

} // namespace diglot
