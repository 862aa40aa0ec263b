#pragma once

#include "checks/check.h"

namespace diglot {

enum class Plurals : bool { Excluded, Included };

/// In any case. A Latin term counts only as whole words.
QList<Range> occurrencesOf(const QString& term, QStringView text, Plurals plurals);

/// One way to write a term, and the places of a text at which its letters stand.
struct TermSighting {
    /// As `occurrencesOf` gives them. Parts of the text may have been blanked since it was searched.
    QList<Range> occurrencesIn(QStringView text, Plurals plurals) const;

    const Term* term;
    QString spelling;
    QList<Index> starts;
};

enum class Spellings : quint8 {
    English,
    /// The English of the terms that are names.
    Names,
    Chinese,
    /// Each under the first term that bans it.
    Banned,
    /// Both the Chinese and the banned ones, without their spaces.
    Translations
};

/// In the order of the glossary. The time that it takes does not grow with the glossary.
QList<TermSighting> termsIn(const Glossary& glossary, Spellings spellings, QStringView text);
/// Whether `range` is only part of a longer term that the glossary allows.
bool liesInAllowedTerm(const Glossary& glossary, const QString& text, Range range);

} // namespace diglot
