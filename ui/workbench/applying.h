#pragma once

#include "workbench/workbench.h"

namespace diglot {

/// How much a command acts on.
enum class Extent : quint8 { Entry, Page, Project };

/// Makes the edit as one step of undo, and says in the status bar what happened. False after a failure.
bool applyEdit(Workbench& window, const Result<WorkspaceEdit>& edit);
bool applyChanges(Workbench& window, const Changes& changes);
/// The same for changes that claim to leave the rest of their documents alone. It refuses them if they do
/// not.
bool applyVerified(Workbench& window, const Changes& changes);
/// Applies what the writer leaves ticked in a preview. `note` stands above that. False if nothing was.
bool confirmAndApply(Workbench& window, const Result<WorkspaceEdit>& edit, const QString& action,
                     const QString& note = {});

QString diffOf(const WorkspaceEdit& changes);

/// Calls `act` as soon as the report on the open page is of its text as it is now.
void whenExamined(Workbench& window, const std::function<void(const PageReport&)>& act);
/// False, with a word in the status bar, while the project is still being read.
bool isProjectRead(Workbench& window);

} // namespace diglot
