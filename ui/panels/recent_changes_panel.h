#pragma once

#include "workspace/workspace.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace diglot {

class DiffView;

/// For a reviewer: how the open page differs from its last approval, or without one from the last commit.
class RecentChangesPanel : public QWidget {
    Q_OBJECT
public:
    explicit RecentChangesPanel(QWidget* parent = nullptr);

    /// Adds a button beside the heading.
    void offer(QAction* action, const QString& text);
    /// It is worked out only while it can be seen.
    void setPage(const Workspace* workspace, const Page& page);

protected:
    void showEvent(QShowEvent* event) override;

private:
    BackgroundJob::Work prepare();

    QPointer<const Workspace> workspace_;
    Page page_;
    QLabel* heading_;
    DiffView* diff_;
    BackgroundJob job_;
};

} // namespace diglot
