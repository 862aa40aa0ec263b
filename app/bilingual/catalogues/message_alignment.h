#pragma once

#include "bilingual/staleness.h"

namespace diglot {

/// A part for each document that a catalogue's page draws on. Their blocks are linked by where they came
/// from.
QList<AlignedPart> partsOfTranslation(const Project& project, const PageReading& page);
/// A lag for each fuzzy message.
Staleness stalenessOfTranslation(const QList<AlignedPart>& parts);

} // namespace diglot
