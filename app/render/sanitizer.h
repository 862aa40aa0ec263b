#pragma once

#include "text/range.h"

#include <functional>

namespace diglot {

/// Gives the address to write for a link (`isImage` false) or an image, or nothing to drop it.
using UrlFilter = std::function<QString(const QString& url, bool isImage)>;

/// Parses HTML as a browser would, and writes back only elements and attributes known to be harmless.
QString sanitizeHtml(const QString& html, const UrlFilter& filter);

/// How many more elements `html` opens than it closes, of those that can hold blocks.
int openElementCount(const QString& html);

} // namespace diglot
