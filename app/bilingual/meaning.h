#pragma once

#include <QString>

namespace diglot {

/// Whether an edit of prose asks for an edit of its translation, `theirs`. It does after a changed name,
/// number, negation or sentence. It does not after a change of spelling, punctuation or form of address, nor
/// if it only catches up with the translation. Unless `isStrict`, a rewording that keeps to the same things
/// is taken for polish too.
bool movesMeaning(const QString& before, const QString& after, const QString& theirs, bool isStrict);

} // namespace diglot
