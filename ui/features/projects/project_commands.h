#pragma once

#include "review/review_log.h"

namespace diglot {

class Workbench;

// The commands that ask the writer something before they act.

void chooseFolderToOpen(Workbench& window);
void chooseFileToOpen(Workbench& window);
void openSample(Workbench& window);
void chooseSourceFolder(Workbench& window);
void showSettings(Workbench& window);
/// Opens `diglot.toml`, which is first written if there is none.
void editSettingsFile(Workbench& window);
/// `selection` is what the dashboard has chosen, if anything.
void showExport(Workbench& window, const QList<Page>& selection);

} // namespace diglot
