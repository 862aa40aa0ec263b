#pragma once

#include "text/result.h"

namespace diglot {

/// Counts line ends, bullets and ASCII punctuation. A rule of `-` or `=` counts once.
Index countMarks(QStringView text);

/// Fails if the file has more marks than `limit`.
Result<> requireFewMarks(const QString& path, QStringView text, Index limit);

} // namespace diglot
