#pragma once

#include "text/language.h"

namespace diglot {

/// A word that Diglot adds to a page, such as the title of a note. It follows the language of the page,
/// not that of the interface. An unknown key is its own word.
QString pageWord(const QString& key, Language language);

} // namespace diglot
