#include "shell/main_window.h"

#include "features/navigation/navigation.h"
#include "features/projects/project_commands.h"
#include "features/projects/project_notice.h"
#include "features/projects/recent_projects.h"
#include "features/projects/remembered_tabs.h"
#include "features/projects/start_view.h"
#include "features/recovery/recovery_notice.h"
#include "features/writing/word_count.h"
#include "panels/comments_panel.h"
#include "panels/coverage_panel.h"
#include "panels/problems_panel.h"
#include "panels/translation_panel.h"
#include "project/location.h"
#include "shell/menus.h"
#include "shell/panel_wiring.h"
#include "text/paths.h"
#include "workbench/command_registry.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace diglot {

MainWindow::MainWindow()
    : notice_(new ProjectNotice), recovery_(new RecoveryNotice(*this)), centre_(new QStackedWidget),
      start_(new StartView), tabs_(new PageTabs), pages_(new PagesPanel), review_(new ReviewPanel),
      problems_(new ProblemsPanel), coverage_(new CoveragePanel), translation_(new TranslationPanel),
      branch_(new QLabel), recent_(new RecentProjects(this)), commands_(new CommandRegistry(*this)) {
    arrangeWidgets();
    addMenus(*this);
    setAcceptDrops(true);
    connect(tabs_, &PageTabs::currentChanged, this, &MainWindow::showCurrentPage);
    wirePanels(*this);
    connect(notice_, &ProjectNotice::fileRequested, this,
            [this](const QString& path, Index line) { tabs_->openProblem({{}, path, line}); });
    connect(recent_, &RecentProjects::chosen, this, [this](const QString& root) { openPath(root); });
    showCurrentPage();
}

MainWindow::~MainWindow() {
    // The tabs hold documents, which must go before their workspace.
    tabs_->view().examiner().disconnect(this);
    recovery_->setWorkspace(nullptr);
    delete tabs_;
}

void MainWindow::arrangeWidgets() {
    centre_->addWidget(start_);
    centre_->addWidget(tabs_);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->addWidget(notice_);
    layout->addWidget(recovery_);
    layout->addWidget(centre_, 1);
    const auto addDock = [this](const char* name, const QString& title, QWidget* panel,
                                Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setWidget(panel);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        addDockWidget(area, dock);
        return dock;
    };
    resize(QSize(1600, 1000).boundedTo(screen()->availableSize() - QSize(8, 32)));
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* pages = addDock("pages", Tr::tr("Pages"), pages_, Qt::LeftDockWidgetArea);
    QDockWidget* review = addDock("review", Tr::tr("Review"), review_, Qt::RightDockWidgetArea);
    QDockWidget* translation =
        addDock("translation", Tr::tr("Translation"), translation_, Qt::RightDockWidgetArea);
    tabifyDockWidget(translation,
                     addDock("comments", Tr::tr("Comments"), new CommentsPanel, Qt::RightDockWidgetArea));
    QDockWidget* problems = addDock("problems", Tr::tr("Problems"), problems_, Qt::BottomDockWidgetArea);
    tabifyDockWidget(problems, addDock("coverage", Tr::tr("Coverage"), coverage_, Qt::BottomDockWidgetArea));
    translation->raise();
    problems->raise();
    resizeDocks({pages, review}, {230, 250}, Qt::Horizontal);
    resizeDocks({problems, review, translation}, {height() / 6, 400, 400}, Qt::Vertical);
    branch_->setTextFormat(Qt::PlainText);
    branch_->setObjectName("branch");
    statusBar()->addPermanentWidget(newWordCount(*tabs_));
    statusBar()->addPermanentWidget(branch_);
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/docks").toByteArray());
    // A layout that was saved before these panels existed leaves each by itself.
    if (!QSettings().value("window/knowsAllPanels").toBool()) {
        tabifyDockWidget(problems, findChild<QDockWidget*>("coverage"));
        problems->raise();
    }
}

void MainWindow::openPath(const QString& path, const QStringList& extraSources) {
    auto location = Location::of(path);
    if (!location)
        return showFailure(this, Tr::tr("Could not open."), location.failure());
    // A file in the open project stays in it, even where nothing marks the project's folder.
    const QString file = joinPath(location->root, location->document.path);
    if (workspace_ && !location->document.isEmpty() && workspace_->project().files.locate(file)) {
        location->document.path = workspace_->project().files.relative(file);
    } else if (!workspace_ || workspace_->project().files.root() != location->root) {
        if (!mayCloseWorkspace())
            return;
        setWorkspace(std::make_unique<Workspace>(location->root, extraSources));
        if (location->document.isEmpty())
            restoreTabs(*this);
    }
    if (location->document.isEmpty())
        pages_->focusFilter();
    else
        tabs_->open(location->document);
}

void MainWindow::setWorkspace(std::unique_ptr<Workspace> workspace) {
    const auto previous = std::exchange(workspace_, std::move(workspace));
    tabs_->setWorkspace(workspace_.get());
    pages_->setWorkspace(workspace_.get());
    notice_->setWorkspace(workspace_.get());
    recovery_->setWorkspace(workspace_.get());
    problems_->setWorkspace(workspace_.get());
    coverage_->setWorkspace(workspace_.get());
    translation_->setWorkspace(workspace_.get());
    connect(workspace_.get(), &Workspace::loaded, this, &MainWindow::showStatus);
    start_->setHasProject(true);
    recent_->remember(workspace_->project().files.root());
    connect(workspace_.get(), &Workspace::statusesChanged, this, &MainWindow::showStatus);
}

void MainWindow::showCurrentPage() {
    const OpenPage* page = tabs_->current();
    QStringList title{tabs_->currentName(),
                      workspace_ ? fileNameOf(workspace_->project().files.root()) : QString(), "Diglot"};
    title.removeAll(QString());
    title.first() += "[*]";
    setWindowTitle(title.join(" — "));
    setWindowModified(!tabs_->modifiedInCurrent().isEmpty());
    centre_->setCurrentWidget(page ? static_cast<QWidget*>(tabs_) : start_);
    pages_->showCurrent(page ? page->page().key() : QString());
    showStatus();
}

void MainWindow::showStatus() {
    const OpenPage* page = tabs_->current();
    if (page && page->isInProject() && page->page().isEditable())
        review_->setStatus(page->page().key(), workspace_->statusOf(page->page()),
                           workspace_->project().settings.config.review.approvals);
    else
        review_->setStatus({}, {}, 1);
    branch_->setText(!workspace_ || workspace_->branch().isEmpty()
                         ? QString()
                         : Tr::tr("Branch: %1").arg(workspace_->branch()));
}

void MainWindow::say(const QString& message) {
    statusBar()->showMessage(message, 10'000);
}

void MainWindow::showPanel(const QString& name) {
    auto* dock = findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
}

bool MainWindow::mayCloseWorkspace() {
    rememberTabs(*this);
    return !workspace_ || confirmClosing(this, workspace_->modifiedBuffers());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayCloseWorkspace());
    QSettings().setValue("window/geometry", saveGeometry());
    QSettings().setValue("window/docks", saveState());
    QSettings().setValue("window/knowsAllPanels", true);
}

void MainWindow::changeEvent(QEvent* event) {
    // Watches miss some changes, and coming back to the window is when they would be noticed.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && workspace_ &&
        workspace_->project().isScanned)
        workspace_->refresh();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Opening may ask a question, which must not hold up the program that the files came from.
    for (const QUrl& url : event->mimeData()->urls())
        QMetaObject::invokeMethod(this, [this, url] { openPath(url.toLocalFile()); }, Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace diglot
