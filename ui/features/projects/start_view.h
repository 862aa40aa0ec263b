#pragma once

#include "workspace/overview.h"

#include <QWidget>

class QLabel;

namespace diglot {

class Workbench;

/// What the window shows while no page is open: how to open a project, or what was found in it.
class StartView : public QWidget {
    Q_OBJECT
public:
    explicit StartView(Workbench& window);

    /// Adds a button that is offered while no project is open.
    void offer(QAction* action);
    void followWorkspace();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showOverview();
    void remedy(OverviewLine::Remedy remedy);

    Workbench& window_;
    QLabel* title_;
    QLabel* advice_;
    QWidget* buttons_;
    QWidget* overview_;
    QList<OverviewLine> lines_;
};

} // namespace diglot
