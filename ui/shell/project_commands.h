#pragma once

#include "review/review_log.h"

namespace diglot {

class MainWindow;

// The commands that ask the writer something before they act.

void chooseFolderToOpen(MainWindow& window);
void chooseFileToOpen(MainWindow& window);
void openSample(MainWindow& window);
void chooseSourceFolder(MainWindow& window);
void showSettings(MainWindow& window);
/// `selection` is what the dashboard has chosen, if anything.
void showExport(MainWindow& window, const QList<Page>& selection);

} // namespace diglot
