#pragma once

namespace diglot {

class Workbench;

/// Moves the focus from the editor, where Tab indents, to each bar and panel in turn, and back.
void focusNextPart(Workbench& window);
/// To the next problem in the active editor, going round at its end.
void goToNextProblem(Workbench& window);

} // namespace diglot
