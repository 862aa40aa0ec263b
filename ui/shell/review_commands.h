#pragma once

#include "shell/applying.h"

namespace diglot {

void reviewPages(MainWindow& window, const QList<Page>& pages, ReviewAction action,
                 const QStringList& ticked = {});
void markInStep(MainWindow& window);
/// On the selection in the editor or preview that has the focus, else on the cursor's line.
void addComment(MainWindow& window);
void replyTo(MainWindow& window, const CommentThread& thread);
void toggleResolved(MainWindow& window, const CommentThread& thread);
void acceptSuggestion(MainWindow& window, const CommentThread& thread);
void showChanges(MainWindow& window);
void showDashboard(MainWindow& window);
void copyReviewSummary(MainWindow& window, const QList<Page>& pages);
void commitPages(MainWindow& window, const QList<Page>& pages);

} // namespace diglot
