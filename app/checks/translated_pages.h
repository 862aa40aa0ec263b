#pragma once

#include "checks/check.h"
#include "containers/catalogues/translation.h"

namespace diglot {

/// Calls `visitor` for each of the page's documents that is a page of a catalogue.
void forEachTranslation(const Check& check,
                        const std::function<void(const Reading&, const Translation&)>& visitor);

/// A translation shows its original wherever it has no words of its own, and what is wrong there is reported
/// in the original. A message that stands in several places is reported at the first.
void dropWhatTranslatorsCannotChange(const Check& check, QList<Problem>& problems);

} // namespace diglot
