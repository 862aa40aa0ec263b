#pragma once

#include "panels/pages_panel.h"
#include "panels/review_panel.h"
#include "workbench/workbench.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace diglot {

class CoveragePanel;
class TranslationPanel;
class ProblemsPanel;
class ProjectNotice;
class RecentProjects;
class RecoveryNotice;
class StartView;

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

    PagesPanel& pages() const { return *pages_; }
    ReviewPanel& review() const { return *review_; }
    ProblemsPanel& problems() const { return *problems_; }
    StartView& startView() const { return *start_; }
    RecentProjects& recentProjects() const { return *recent_; }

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
    PagesPanel* pages_;
    ReviewPanel* review_;
    ProblemsPanel* problems_;
    CoveragePanel* coverage_;
    TranslationPanel* translation_;
    QLabel* branch_;
    RecentProjects* recent_;
    CommandRegistry* commands_;
};

} // namespace diglot
