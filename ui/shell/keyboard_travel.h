#pragma once

namespace diglot {

class MainWindow;

/// Moves the focus from the editor, where Tab indents, to each bar and panel in turn, and back.
void focusNextPart(MainWindow& window);
/// To the next problem in the active editor, going round at its end.
void goToNextProblem(MainWindow& window);

} // namespace diglot
