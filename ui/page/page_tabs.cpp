#include "page/page_tabs.h"

#include "project/language_marks.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>
#include <QTabBar>

namespace diglot {
namespace {

Buffers modifiedOf(Buffers buffers) {
    buffers.removeIf([](const auto& buffer) { return !buffer->isModified(); });
    return buffers;
}

QString nameOf(const OpenPage& page) {
    const DocumentId id = page.page().id();
    return fileNameOf(isPageFile(id.path) ? LanguageMarks::of(id.path).subject : id.spelling());
}

} // namespace

PageTabs::PageTabs(QWidget* parent)
    : QWidget(parent), bar_(new QTabBar), topRow_(new QHBoxLayout), view_(new PageView) {
    bar_->setDocumentMode(true);
    bar_->setTabsClosable(true);
    bar_->setMovable(true);
    bar_->setExpanding(false);
    bar_->setFocusPolicy(Qt::NoFocus);
    bar_->setAccessibleName(Tr::tr("Open pages"));
    bar_->setElideMode(Qt::ElideNone);
    bar_->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    topRow_->addWidget(bar_, 1);
    layout->addLayout(topRow_);
    layout->addWidget(view_, 1);
    connect(bar_, &QTabBar::currentChanged, this, [this] {
        presentCurrent();
        if (current())
            view_->focusLanguage(current()->focus);
    });
    connect(bar_, &QTabBar::tabCloseRequested, this, &PageTabs::closeTab);
    connect(bar_, &QTabBar::tabMoved, this, [this](int from, int to) {
        auto page = std::move(pages_[from]);
        pages_.erase(pages_.begin() + from);
        pages_.insert(pages_.begin() + to, std::move(page));
    });
    connect(view_, &PageView::pageRequested, this, &PageTabs::followLink);
    connect(view_->createCounterpart, &QAction::triggered, this, &PageTabs::createCounterpart);
}

PageTabs::~PageTabs() {
    blockSignals(true);
    view_->blockSignals(true);
    setWorkspace(nullptr);
}

void PageTabs::flank(QWidget* before, QWidget* after) {
    topRow_->insertWidget(0, before);
    topRow_->addWidget(after);
}

bool PageTabs::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::ContextMenu) {
        const auto* asked = static_cast<QContextMenuEvent*>(event);
        if (const int number = bar_->tabAt(asked->pos()); number >= 0)
            bar_->setCurrentIndex(number);
        emit menuRequested(asked->globalPos());
        return true;
    }
    if (const auto* click =
            event->type() == QEvent::MouseButtonRelease ? static_cast<QMouseEvent*>(event) : nullptr;
        click && click->button() == Qt::MiddleButton && bar_->tabAt(click->pos()) >= 0) {
        closeTab(bar_->tabAt(click->pos()));
        return true;
    }
    return false;
}

void PageTabs::setWorkspace(Workspace* workspace) {
    closed_.clear();
    view_->present(nullptr, workspace);
    const QSignalBlocker quiet(bar_);
    while (bar_->count() > 0)
        bar_->removeTab(0);
    pages_.clear();
    pool_ = workspace ? std::make_unique<EditorPool>(*workspace, std::bind_front(&PageTabs::ownerOf, this))
                      : nullptr;
    if (workspace) {
        connect(workspace, &Workspace::scanned, this, &PageTabs::refreshPages);
        connect(workspace, &Workspace::buffersChanged, this, &PageTabs::refreshLabels);
        connect(workspace, &Workspace::filesMoved, this, &PageTabs::followFiles);
    }
    emit currentChanged();
}

OpenPage* PageTabs::current() const {
    return bar_->currentIndex() < 0 ? nullptr : pages_[bar_->currentIndex()].get();
}

QString PageTabs::currentName() const {
    return current() ? nameOf(*current()) : QString();
}

QList<std::pair<DocumentId, Index>> PageTabs::places() const {
    QList<std::pair<DocumentId, Index>> places;
    for (const auto& page : pages_) {
        const DocumentId id = page->shown(page->focus).id;
        const auto editor = page->editorFor(id.isEmpty() ? page->page().id() : id);
        places.emplace_back(editor ? (*editor)->source().id() : page->page().id(),
                            editor ? (*editor)->textCursor().position() : 0);
    }
    if (current())
        places.append(places.value(bar_->currentIndex()));
    return places;
}

Buffers PageTabs::modifiedInCurrent() const {
    return current() ? modifiedOf(current()->buffers()) : Buffers();
}

OpenPage& PageTabs::tabFor(const DocumentId& id) {
    const DocumentId pageId = pool_->workspace.project().pageFor(id).id();
    const int number =
        int(std::ranges::find(pages_, pageId, [](const auto& page) { return page->page().id(); }) -
            pages_.begin());
    const QSignalBlocker quiet(bar_);
    if (number == bar_->count()) {
        pages_.push_back(std::make_unique<OpenPage>(*pool_, id));
        bar_->addTab({});
    }
    bar_->setCurrentIndex(number);
    return *pages_[number];
}

void PageTabs::open(const DocumentId& id) {
    const Language language = tabFor(id).turnTo(id);
    presentCurrent();
    emit opened();
    view_->focusLanguage(language);
}

void PageTabs::openPage(const QString& key) {
    const Language language = tabFor(key).focus;
    presentCurrent();
    emit opened();
    view_->focusLanguage(language);
}

void PageTabs::openProblem(const LocatedProblem& located) {
    const bool hasRange = !located.problem.document.isEmpty();
    if (!hasRange && !pool_->workspace.project().files.isFile(located.path))
        return;
    const DocumentId id = hasRange ? located.problem.document : located.path;
    // A docstring on several pages must not lead away from the one that shows it now.
    if (current() && current()->shown(Language::English).id == id) {
        emit opened();
        view_->focusLanguage(Language::English);
    } else {
        open(id);
    }
    if (DocumentEditor* editor = view_->activePane().editor()) {
        const Index offset = hasRange ? located.problem.range.begin
                                      : LineIndex(editor->source().text()).line(located.line - 1).begin;
        // An untranslated message is there to be typed over.
        const bool isOriginal = located.problem.rule == u"untranslated" && !id.original.isEmpty();
        editor->select({offset, isOriginal ? located.problem.range.end : offset});
    }
}

void PageTabs::followLink(const DocumentId& id, const QString& anchor) {
    if (!pool_->workspace.project().files.isFile(id.path))
        return showFailure(this, Tr::tr("Could not follow the link."),
                           {id.spelling(), Tr::tr("There is no such file.")});
    open(id);
    view_->showAnchor(current()->focus, anchor);
}

void PageTabs::presentCurrent() {
    // Swapping editors moves the keyboard focus about, which is not the writer changing sides.
    OpenPage* page = current();
    const Language focus = page ? page->focus : Language::Chinese;
    view_->present(page, &pool_->workspace);
    if (page)
        page->focus = focus;
    refreshLabels();
}

void PageTabs::refreshPages() {
    const bool hadFocus = view_->isAncestorOf(window()->focusWidget());
    const QWidget* focused = window()->focusWidget();
    for (const auto& page : pages_)
        page->refresh();
    // A docstring's tab becomes that of its new page, which may be open too.
    for (int number = bar_->count() - 1; number >= 0; --number) {
        const auto twin = std::ranges::find_if(pages_, [&](const auto& other) {
            return other != pages_[number] && other->page().id() == pages_[number]->page().id();
        });
        if (twin != pages_.end() && number != bar_->currentIndex()) {
            (*twin)->absorb(*pages_[number]);
            pages_.erase(pages_.begin() + number);
            const QSignalBlocker quiet(bar_);
            bar_->removeTab(number);
        }
    }
    presentCurrent();
    if (current() && hadFocus && window()->focusWidget() != focused)
        view_->focusLanguage(current()->focus);
}

void PageTabs::followFiles(const QMap<QString, QString>& newPaths) {
    // The view still shows a page that goes, until it is given another.
    std::vector<std::unique_ptr<OpenPage>> gone;
    for (int number = bar_->count() - 1; number >= 0; --number) {
        if (pages_[number]->follow(newPaths))
            continue;
        gone.push_back(std::move(pages_[number]));
        pages_.erase(pages_.begin() + number);
        const QSignalBlocker quiet(bar_);
        bar_->removeTab(number);
    }
    presentCurrent();
    if (current())
        view_->focusLanguage(current()->focus);
}

void PageTabs::refreshLabels() {
    for (int number = 0; number < bar_->count(); ++number) {
        const OpenPage& page = *pages_[number];
        bar_->setTabText(number, nameOf(page).replace("&", "&&") +
                                     (modifiedOf(page.buffers()).isEmpty() ? "" : " ●"));
        bar_->setTabToolTip(number, "<p style='white-space:pre'>" +
                                        page.page().id().spelling().toHtmlEscaped() + "</p>");
    }
    emit currentChanged();
}

void PageTabs::saveCurrent() {
    // What a command changed in files that have no tab is saved with any page.
    Buffers buffers = pool_->workspace.modifiedBuffers();
    for (const auto& page : pages_)
        buffers.removeIf([shown = page->buffers()](const auto& buffer) { return shown.contains(buffer); });
    buffers += modifiedInCurrent();
    // A clean file that was deleted comes back only when the writer saves in it.
    if (const DocumentEditor* editor = view_->activePane().editor();
        editor && editor->source().buffer().disk() == Buffer::Disk::Removed)
        buffers.append(editor->source().sharedBuffer());
    saveBuffers(this, buffers);
}

void PageTabs::closeCurrent() {
    if (current())
        closeTab(bar_->currentIndex());
}

// A command may also change what another tab shows, and that tab then answers for it.
const OpenPage* PageTabs::ownerOf(const Buffer& buffer, Range edited) const {
    if (current() && current()->covers(buffer, edited))
        return current();
    const auto other =
        std::ranges::find_if(pages_, [&](const auto& page) { return page->covers(buffer, edited); });
    if (other != pages_.end())
        return other->get();
    return current() && std::ranges::count(current()->buffers(), &buffer,
                                           [](const auto& each) { return each.get(); }) > 0
               ? current()
               : nullptr;
}

bool PageTabs::closeTab(int number) {
    const OpenPage* page = pages_[number].get();
    const Buffers buffers = page->buffers();
    // In a file that other tabs show too, only this tab's own edits are at stake.
    const auto isShared = [&](const auto& buffer) {
        return std::ranges::any_of(pages_, [&](const auto& other) {
            return other.get() != page && other->buffers().contains(buffer);
        });
    };
    Buffers lost = modifiedOf(buffers);
    lost.removeIf(
        [&](const auto& buffer) { return isShared(buffer) && !pool_->ledgerOf(*buffer).hasChangesOf(page); });
    if (!confirmClosing(this, lost))
        return false;
    // A scan may have joined tabs while the question was open.
    number =
        int(std::ranges::find(pages_, page, [](const auto& each) { return each.get(); }) - pages_.begin());
    if (number == bar_->count())
        return true;
    closed_.append(places()[number]);
    for (const auto& buffer : buffers) {
        if (isShared(buffer))
            pool_->ledgerOf(*buffer).discard(page);
        else if (lost.contains(buffer))
            pool_->workspace.changeHistory().forget(buffer.get());
    }
    const auto closed = std::move(pages_[number]);
    pages_.erase(pages_.begin() + number);
    {
        const QSignalBlocker quiet(bar_);
        bar_->removeTab(number);
    }
    presentCurrent();
    if (current())
        view_->focusLanguage(current()->focus);
    return true;
}

void PageTabs::closeOthers() {
    for (int number = bar_->count() - 1; number >= 0; number = std::min(number, bar_->count()) - 1) {
        if (number != bar_->currentIndex() && !closeTab(number))
            return;
    }
}

bool PageTabs::reopenClosed() {
    while (!closed_.isEmpty()) {
        const auto [id, offset] = closed_.takeLast();
        if (pool_->workspace.project().files.isFile(id.path)) {
            openProblem({{{}, {}, id, {offset, offset}}});
            return true;
        }
    }
    return false;
}

void PageTabs::step(int by) {
    if (bar_->count() > 0)
        bar_->setCurrentIndex((bar_->currentIndex() + by + bar_->count()) % bar_->count());
}

void PageTabs::createCounterpart() {
    const Language missing = otherLanguage(current()->page().keyLanguage());
    const auto path = pool_->workspace.createCounterpart(current()->page());
    if (!path)
        return showFailure(this, Tr::tr("Could not create the page."), path.failure());
    current()->adopt(missing, *path);
    presentCurrent();
    view_->focusLanguage(missing);
}

} // namespace diglot
