#pragma once

#include "text/language.h"

namespace diglot {

/// What is quoted or cited is rightly left in its own language.
QString withoutQuotations(QString prose);
/// Whether prose that should be in `language` is a sentence of the other.
bool isForeignSentence(const QString& prose, Language language);
/// A line that only links to the other language differs from its counterpart by design.
bool isLanguageSwitch(const QString& wording);

} // namespace diglot
