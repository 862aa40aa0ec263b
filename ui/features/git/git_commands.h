#pragma once

#include "versioning/working_tree.h"

namespace diglot {

class Workbench;

using GitStep = std::function<Result<QString>(const GitCommand&)>;

/// Runs it off the UI thread, and then looks at the disk again. A failure shows git's own words under
/// `failed`, and a conflict leads to its page.
bool runGit(Workbench& window, const QString& doing, const QString& failed, const GitStep& step);

void stageChosen(Workbench& window, const PendingFiles& files);
void unstageChosen(Workbench& window, const PendingFiles& files);
void discardChosen(Workbench& window, const PendingFiles& files);
/// Commits what is staged, or everything if nothing is. During a rebase or the like, it lets that go on.
bool commitPending(Workbench& window, const QString& message);
/// Gives up a merge or a rebase.
void abortUnfinished(Workbench& window, const QString& command);

void askForNewBranch(Workbench& window);
void askForBranch(Workbench& window);
void pullFromRemote(Workbench& window);
void pushToRemote(Workbench& window);

} // namespace diglot
