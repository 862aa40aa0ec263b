#pragma once

#include "shell/main_window.h"

namespace diglot {

/// How much a command acts on.
enum class Extent : quint8 { Entry, Page, Project };

/// Makes the changes as one step of undo, and says in the status bar what happened. False after a failure.
bool applyChanges(MainWindow& window, const Changes& changes);
bool applyFileChanges(MainWindow& window, const Result<FileChanges>& changes);
/// The same once the writer has seen the diff and agreed.
void confirmAndApply(MainWindow& window, const Result<FileChanges>& changes, const QString& action);

QString diffOf(const FileChanges& changes);

/// Calls `act` as soon as the report on the open page is of its text as it is now.
void whenExamined(MainWindow& window, const std::function<void(const PageReport&)>& act);
/// False, with a word in the status bar, while the project is still being read.
bool isProjectRead(MainWindow& window);

} // namespace diglot
