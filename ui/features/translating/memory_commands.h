#pragma once

#include "workbench/workbench.h"
#include "workspace/translating/translation_survey.h"

namespace diglot {

/// Of the project as it is now. Nothing if it has not been read yet, or if the writer cancels.
std::optional<TranslationSurvey> currentSurvey(Workbench& window);

/// Gives the block at the cursor the first match that the panel shows.
void takeMatch(Workbench& window);
void useTranslation(Workbench& window, const QString& words);
/// Types the source's next literal, link or formula.
void carryOver(Workbench& window);
void fillPageFromMemory(Workbench& window);
void importMemory(Workbench& window);
void exportMemory(Workbench& window);

} // namespace diglot
