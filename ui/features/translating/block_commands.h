#pragma once

#include "workbench/workbench.h"
#include "workspace/translating/stops.h"

namespace diglot {

// Going from block to block.

/// Its document is empty if the active side has no editor.
Caret caretOf(Workbench& window);
PageWork workOf(Workbench& window, const PageReport& report);

/// On this page, or else on the next that has one.
void goToNextToTranslate(Workbench& window);
/// Confirms the block at the cursor if it waits for that, and goes on to the next.
void confirmBlock(Workbench& window);
/// Records that the block at the cursor needs no counterpart, and goes on to the next.
void leaveBlockAlone(Workbench& window);
/// Copies the block at the cursor to the other language, or the page if that has none.
void insertCounterpart(Workbench& window);
/// From a source to the counterpart that has just been written for it.
void enterCounterpart(Workbench& window);

} // namespace diglot
