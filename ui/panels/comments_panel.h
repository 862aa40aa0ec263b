#pragma once

#include "review/comments.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace diglot {

/// The comments on the open page, with what can be done to the chosen one.
class CommentsPanel : public QWidget {
    Q_OBJECT
public:
    explicit CommentsPanel(QWidget* parent = nullptr);

    void setThreads(const QList<CommentThread>& threads);
    /// Chooses the comment on the text at the cursor, if there is one.
    void followCursor(const DocumentId& document, Index offset);

signals:
    void threadActivated(const diglot::CommentThread& thread);
    void replyRequested(const diglot::CommentThread& thread);
    /// Or to reopen it, if it is resolved.
    void resolveRequested(const diglot::CommentThread& thread);
    void suggestionAccepted(const diglot::CommentThread& thread);

private:
    void offerActions();

    QList<CommentThread> threads_;
    QListWidget* list_;
    QLabel* hint_;
    QPushButton* reply_;
    QPushButton* resolve_;
    QPushButton* apply_;
};

} // namespace diglot
