#pragma once

#include "assist/rewrite.h"

namespace diglot {

/// Shows the image at `path`: in Markdown prose at the cursor, and else after the block that the cursor is
/// in.
Rewrite insertedImage(const TextSite& site, const QString& path);

} // namespace diglot
