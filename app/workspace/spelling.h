#pragma once

#include "bilingual/page_reading.h"

namespace diglot {

/// The words that a project accepts besides the dictionary's.
inline constexpr QLatin1StringView wordListPath(".diglot/words.txt");

/// In lower case: the project's list, its glossary, and the words of programming that dictionaries lack.
Result<QSet<QString>> acceptedWords(const Project& project);
/// Writes the list at once, in order.
Result<> acceptWord(const ProjectFiles& files, const QString& word);

/// The words of a page's English prose that a dictionary should know, by document. What looks like code is
/// left out, as are the names that the page itself describes.
QHash<DocumentId, QList<Range>> wordsToSpell(const PageReading& page);

} // namespace diglot
