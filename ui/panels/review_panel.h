#pragma once

#include "review/review.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace diglot {

/// The review state of the open page, its history, and the actions on it.
class ReviewPanel : public QWidget {
    Q_OBJECT
public:
    explicit ReviewPanel(QWidget* parent = nullptr);

    /// Also for a menu.
    QAction* actionFor(ReviewAction action) const { return actions_[action]; }
    /// Nothing when there is no page to review.
    void setStatus(const std::optional<PageStatus>& status);

signals:
    void requested(diglot::ReviewAction action);

private:
    QLabel* icon_;
    QLabel* state_;
    QLabel* explanation_;
    QListWidget* history_;
    QMap<ReviewAction, QAction*> actions_;
};

} // namespace diglot
