#pragma once

#include "text/language.h"
#include "text/result.h"

#include <QSet>

namespace diglot {

Index countLatin(const QString& text);
/// The capitalized words that a text treats as names: they stand within a sentence, and never in lower case.
QSet<QString> namesIn(const QString& text);
/// Whether prose has words that a reader of `language` needs translated. Names and identifiers are none.
bool hasForeignWords(const QString& prose, Language language, const QSet<QString>& names = {});
/// Fails unless the prose `reply` is in `language`, and about as long as a translation of `source`.
Result<> requireTranslated(const QString& source, const QString& reply, Language language);

} // namespace diglot
