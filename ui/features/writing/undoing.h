#pragma once

#include "workbench/workbench.h"

namespace diglot {

/// Undoes or redoes one step: a command's change of any number of files where it is its turn, and else the
/// editor's own.
void undoOrRedo(Workbench& window, ChangeHistory::Direction direction);

} // namespace diglot
