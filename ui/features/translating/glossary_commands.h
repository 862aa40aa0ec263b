#pragma once

#include "workbench/workbench.h"

namespace diglot {

/// Starts from what is selected in the two editors.
void addToGlossary(Workbench& window);
void editGlossary(Workbench& window);

} // namespace diglot
