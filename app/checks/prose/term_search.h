#pragma once

#include "checks/check.h"

namespace diglot {

enum class Plurals : bool { Excluded, Included };

/// In any case. A Latin term counts only as whole words.
QList<Range> occurrencesOf(const QString& term, QStringView text, Plurals plurals);
QList<const Term*> termsLongestFirst(const Glossary& glossary);
/// Whether `range` is only part of a longer term that the glossary allows.
bool liesInAllowedTerm(const Glossary& glossary, const QString& text, Range range);

} // namespace diglot
