#pragma once

namespace diglot {

class Workbench;

/// Set on each part of the window that `focusNextPart` stops at.
inline constexpr const char* panelProperty = "isPanel";

/// Moves the focus from the editor, where Tab indents, to each bar and panel in turn, and back.
void focusNextPart(Workbench& window);
/// To the next problem in the active editor, going round at its end.
void goToNextProblem(Workbench& window);

} // namespace diglot
