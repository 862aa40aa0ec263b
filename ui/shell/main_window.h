#pragma once

#include "panels/pages_panel.h"
#include "panels/review_panel.h"
#include "workbench/workbench.h"

#include <QMainWindow>

class QStackedWidget;

namespace diglot {

class ProblemsPanel;
class ProjectNotice;
class RecentProjects;
class RecoveryNotice;
class SideBar;
class StartView;
class WorkArea;

/// Wires one workspace to the tabs and panels.
class MainWindow : public QMainWindow, public Workbench {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    QWidget* widget() override { return this; }
    Workspace* workspace() const override { return workspace_.get(); }
    PageTabs& tabs() const override { return *tabs_; }
    CommandRegistry& commands() const override { return *commands_; }
    void openPath(const QString& path, const QStringList& extraSources = {}) override;
    void say(const QString& message) override;
    void showPanel(const QString& name) override;
    void showInCentre(QWidget* view) override;

    PagesPanel& pages() const { return *pages_; }
    ReviewPanel& review() const { return *review_; }
    ProblemsPanel& problems() const { return *problems_; }
    SideBar& sideBar() const { return *side_; }
    WorkArea& workArea() const { return *work_; }
    StartView& startView() const { return *start_; }
    RecentProjects& recentProjects() const { return *recent_; }

signals:
    /// The open page, its state or the branch.
    void statusChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void arrangeWidgets();
    void setWorkspace(std::unique_ptr<Workspace> workspace);
    bool mayCloseWorkspace();
    void showCurrentPage();
    void showStatus();

    std::unique_ptr<Workspace> workspace_;
    ProjectNotice* notice_;
    RecoveryNotice* recovery_;
    QStackedWidget* centre_;
    StartView* start_;
    PageTabs* tabs_;
    WorkArea* work_;
    SideBar* side_;
    PagesPanel* pages_;
    ReviewPanel* review_;
    ProblemsPanel* problems_;
    /// What stands in place of the pages, if anything.
    QPointer<QWidget> guest_;
    RecentProjects* recent_;
    CommandRegistry* commands_;
};

} // namespace diglot
