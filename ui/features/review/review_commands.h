#pragma once

#include "workbench/applying.h"

namespace diglot {

void reviewPages(Workbench& window, const QList<Page>& pages, ReviewAction action,
                 const QStringList& ticked = {});
void markInStep(Workbench& window);
/// On the selection in the editor or preview that has the focus, else on the cursor's line.
void addComment(Workbench& window);
void replyTo(Workbench& window, const CommentThread& thread);
void toggleResolved(Workbench& window, const CommentThread& thread);
void acceptSuggestion(Workbench& window, const CommentThread& thread);
void showChanges(Workbench& window);
void showDashboard(Workbench& window);
void copyReviewSummary(Workbench& window, const QList<Page>& pages);
void commitPages(Workbench& window, const QList<Page>& pages);

} // namespace diglot
