#include "shell/main_window.h"

#include "features/git/changes_panel.h"
#include "features/navigation/navigation.h"
#include "features/projects/project_commands.h"
#include "features/projects/project_notice.h"
#include "features/projects/recent_projects.h"
#include "features/projects/remembered_tabs.h"
#include "features/projects/start_view.h"
#include "features/recovery/recovery_notice.h"
#include "features/search/search_panel.h"
#include "look/controls.h"
#include "panels/coverage_panel.h"
#include "panels/problems_panel.h"
#include "panels/translation_panel.h"
#include "preview/preview_view.h"
#include "project/location.h"
#include "shell/context_menus.h"
#include "shell/menus.h"
#include "shell/panel_wiring.h"
#include "shell/side_bar.h"
#include "shell/window_bars.h"
#include "shell/window_layout.h"
#include "shell/work_area.h"
#include "text/paths.h"
#include "workbench/command_registry.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDirListing>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

namespace diglot {
namespace {

bool hasManyFiles(const QString& folder) {
    constexpr int many = 500;
    int count = 0;
    for ([[maybe_unused]] const auto& entry : QDirListing(folder, QDirListing::IteratorFlag::Recursive)) {
        if (++count == many)
            break;
    }
    return count == many;
}

} // namespace

MainWindow::MainWindow()
    : notice_(new ProjectNotice), recovery_(new RecoveryNotice(*this)), centre_(new QStackedWidget),
      start_(new StartView(*this)), tabs_(new PageTabs), work_(new WorkArea(tabs_)), side_(new SideBar),
      pages_(new PagesPanel), review_(work_->findChild<ReviewPanel*>()), problems_(new ProblemsPanel),
      recent_(new RecentProjects(this)), commands_(new CommandRegistry(*this)) {
    arrangeWidgets();
    addMenus(*this);
    fillTabRow(*this);
    fillStatusBar(*this);
    wireContextMenus(*this);
    setAcceptDrops(true);
    connect(tabs_, &PageTabs::currentChanged, this, &MainWindow::showCurrentPage);
    connect(tabs_, &PageTabs::opened, this, [this] { showInCentre(nullptr); });
    connect(side_, &SideBar::shownChanged, this, [this] {
        showInCentre(nullptr);
        if (side_->shown().isEmpty() && tabs_->current())
            tabs_->view().focusLanguage(tabs_->current()->focus);
    });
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
    side_->disconnect(this);
    delete guest_;
    delete tabs_;
}

void MainWindow::arrangeWidgets() {
    side_->add("pages", Tr::tr("Pages"), Icon::Pages, pages_);
    side_->add("search", Tr::tr("Search"), Icon::Search, new SearchPanel(*this));
    side_->add("changes", Tr::tr("Changes"), Icon::Changes, new ChangesPanel(*this));
    side_->add("problems", Tr::tr("Problems"), Icon::Problems, problems_);
    side_->add("coverage", Tr::tr("Coverage"), Icon::Coverage, new CoveragePanel);
    centre_->addWidget(start_);
    centre_->addWidget(work_);
    auto* columns = new QSplitter;
    columns->addWidget(side_);
    columns->addWidget(centre_);
    columns->setChildrenCollapsible(false);
    columns->setStretchFactor(1, 1);
    const int width = WindowLayout::restored().width;
    columns->setSizes({width, width});
    QBoxLayout* row = newRow({side_->rail(), columns}, 1);
    row->setSpacing(0);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notice_);
    layout->addWidget(recovery_);
    layout->addLayout(row, 1);
    // Without a project every panel would be empty.
    side_->rail()->hide();
    side_->showPanel({});
    resize(QSize(1600, 1000).boundedTo(screen()->availableSize() - QSize(8, 32)));
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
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
        // A long scan takes every core, so a page that was asked for is shown first, unless its preview
        // fails. A short one settles the page's two sides before anything is seen.
        const std::chrono::milliseconds scanDelay(
            !location->document.isEmpty() && hasManyFiles(location->root) ? 400 : 0);
        setWorkspace(std::make_unique<Workspace>(location->root, extraSources, scanDelay));
        if (location->document.isEmpty())
            restoreTabs(*this);
    }
    if (!location->document.isEmpty()) {
        tabs_->open(location->document);
    } else if (!tabs_->current()) {
        side_->showPanel("pages");
        pages_->focusFilter();
    }
}

void MainWindow::setWorkspace(std::unique_ptr<Workspace> workspace) {
    delete guest_;
    const auto previous = std::exchange(workspace_, std::move(workspace));
    tabs_->setWorkspace(workspace_.get());
    pages_->setWorkspace(workspace_.get());
    notice_->setWorkspace(workspace_.get());
    recovery_->setWorkspace(workspace_.get());
    problems_->setWorkspace(workspace_.get());
    panel<CoveragePanel>().setWorkspace(workspace_.get());
    panel<TranslationPanel>().setWorkspace(workspace_.get());
    panel<SearchPanel>().followWorkspace();
    panel<ChangesPanel>().followWorkspace();
    for (const Language language : bothLanguages)
        connect(&tabs_->view().preview(language), &PreviewView::patched, workspace_.get(),
                &Workspace::startScan, Qt::SingleShotConnection);
    side_->rail()->show();
    if (!previous)
        side_->showPanel(WindowLayout::restored().panel);
    connect(workspace_.get(), &Workspace::loaded, this, &MainWindow::showStatus);
    start_->followWorkspace();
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
    centre_->setCurrentWidget(guest_ ? guest_.data() : page ? static_cast<QWidget*>(work_) : start_);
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
    emit statusChanged();
}

void MainWindow::say(const QString& message) {
    statusBar()->showMessage(message, 10'000);
}

void MainWindow::showPanel(const QString& name) {
    if (name == u"translation" || name == u"review" || name == u"comments") {
        showInCentre(nullptr);
        return work_->setMode(name == u"translation" ? Mode::Translate : Mode::Review);
    }
    side_->showPanel(name);
    side_->currentWidget()->setFocus();
}

void MainWindow::showInCentre(QWidget* view) {
    if (guest_ == view)
        return;
    // It may be one of its own buttons that asks.
    if (QWidget* former = std::exchange(guest_, view)) {
        former->setParent(nullptr);
        former->deleteLater();
    }
    if (view)
        centre_->addWidget(view);
    showCurrentPage();
}

bool MainWindow::mayCloseWorkspace() {
    rememberTabs(*this);
    return !workspace_ || confirmClosing(this, workspace_->modifiedBuffers());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayCloseWorkspace());
    QSettings().setValue("window/geometry", saveGeometry());
    if (workspace_)
        WindowLayout{side_->shown(), side_->shown().isEmpty() ? 0 : side_->width()}.save();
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
