#pragma once

#include "text/range.h"

namespace diglot {

/// The character that starts at `at`, or 0 outside the text.
char32_t characterAt(QStringView text, Index at);
/// The character that ends at `at`, or 0 outside the text.
char32_t characterBefore(QStringView text, Index at);

bool isHan(char32_t character);
/// Whether a character takes two columns, as Chinese letters and punctuation do.
bool isWide(char32_t character);
/// Columns in a fixed-width font: 2 for a wide character, 0 for a combining one.
int displayWidth(char32_t character);
Index displayWidth(QStringView text);

} // namespace diglot
