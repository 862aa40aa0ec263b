#pragma once

#include "review/review.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace diglot {

/// The review state of the open page, its checklist and history, and the actions on it.
class ReviewPanel : public QWidget {
    Q_OBJECT
public:
    explicit ReviewPanel(QWidget* parent = nullptr);

    /// Also for a menu.
    QAction* actionFor(ReviewAction action) const { return actions_[action]; }
    /// Nothing when there is no page to review.
    void setStatus(const QString& key, const std::optional<PageStatus>& status, int approvalsNeeded);
    void setChecklist(const QList<ChecklistItem>& checklist);
    /// The items that the reviewer has ticked for the open page.
    QStringList ticked() const { return ticked_.value(key_); }

signals:
    void requested(diglot::ReviewAction action);

private:
    void rebuildList();

    QString key_;
    QHash<QString, QStringList> ticked_;
    QList<ChecklistItem> checklist_;
    QStringList history_;
    QLabel* icon_;
    QLabel* state_;
    QLabel* explanation_;
    QListWidget* list_;
    QMap<ReviewAction, QAction*> actions_;
};

} // namespace diglot
