#pragma once

#include "shell/main_window.h"

namespace diglot {

/// Undoes or redoes one step: a command's change of any number of files where it is its turn, and else the
/// editor's own.
void travelInHistory(MainWindow& window, ChangeHistory::Direction direction);

} // namespace diglot
