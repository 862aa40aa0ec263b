#pragma once

#include "workbench/applying.h"

namespace diglot {

// What the writer asks of their own service.

void draftBlock(Workbench& window);
/// All that is missing or behind on the open page, or in the project.
void draftAllIn(Workbench& window, Extent extent);
/// Whether the open page's counterparts say the same.
void compareMeaning(Workbench& window);
void cancelService(Workbench& window);

} // namespace diglot
