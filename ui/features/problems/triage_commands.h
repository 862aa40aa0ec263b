#pragma once

#include "panels/problems_panel.h"

namespace diglot {

class Workbench;

// What the Problems panel does with one problem or a group. The keyboard stays in its list.

/// A group gets its safe fixes, after a preview. One problem gets its only fix, or a menu of them at `place`.
void fixChosen(Workbench& window, const ProblemChoice& choice, QPoint place);
/// A whole rule is turned off in the settings. Anything else is silenced in its files.
void ignoreChosen(Workbench& window, const ProblemChoice& choice);
void acceptChosen(Workbench& window, const ProblemChoice& choice);

} // namespace diglot
