#pragma once

#include "checks/prose/prose_map.h"

namespace diglot {

/// Stands for each character that the reader has already found not to be prose.
constexpr char16_t hiddenCharacter = 0xFFFC;

/// What the readers take for words, and a person or another tool does not: addresses, paths, formulas,
/// placeholders, quotations. Each is verbatim or doubtful. `text` must have no surrogates.
QList<Stretch> lookalikesIn(const QString& text);

} // namespace diglot
