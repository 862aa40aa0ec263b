#pragma once

#include "text/language.h"

namespace diglot {

/// A word of what a site has around its pages. It follows the reader's language, not that of the interface.
QString siteWord(const QString& key, Language language);

} // namespace diglot
