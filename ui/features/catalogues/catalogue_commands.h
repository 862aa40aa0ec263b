#pragma once

#include "workbench/workbench.h"

namespace diglot {

/// Offers what `extract` would write. A project that has no catalogues is offered its first.
void updateCatalogues(Workbench& window);
/// Confirms the messages at the cursor or in the selection, which must be in a page of a catalogue. False
/// after a failure.
bool confirmMessages(Workbench& window);
/// Confirms every fuzzy message of the open page, which must be one of a catalogue.
void confirmFuzzyMessages(Workbench& window);

} // namespace diglot
