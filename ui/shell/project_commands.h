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
void showExport(MainWindow& window);
void reviewCurrentPage(MainWindow& window, ReviewAction action);

} // namespace diglot
