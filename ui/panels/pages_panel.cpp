#include "panels/pages_panel.h"

#include "assist/renaming/renaming.h"
#include "look/controls.h"
#include "look/row_delegate.h"
#include "text/limits.h"
#include "text/paths.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QScrollBar>
#include <QSettings>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace diglot {
namespace {

// A project this small is shown with all its folders open.
constexpr Index fewPages = 40;
constexpr const char* byFolderSetting = "pages/byFolder";

} // namespace

PagesPanel::PagesPanel(QWidget* parent)
    : QWidget(parent), model_(new PagesModel(this)), filtered_(new QSortFilterProxyModel(this)),
      filter_(newField(Tr::tr("Filter by name, title or state"))), state_(new QComboBox),
      order_(new QComboBox), tree_(new QTreeView), progress_(new QProgressBar), summary_(newNote()) {
    filtered_->setSourceModel(model_);
    filtered_->setFilterRole(PagesModel::SearchRole);
    filtered_->setRecursiveFilteringEnabled(true);
    // Each choice's data matches the line of states in a page's search text.
    state_->setAccessibleName(Tr::tr("Pages to show"));
    state_->addItem(Tr::tr("All pages"));
    state_->addItem(Tr::tr("Missing"), "[a-z-]+ " + translationKey(TranslationState::Missing));
    state_->addItem(Tr::tr("Untranslated"), "[a-z-]+ " + translationKey(TranslationState::Untranslated));
    state_->addItem(Tr::tr("Behind"), "[a-z-]+ " + translationKey(TranslationState::Stale));
    state_->addItem(Tr::tr("Awaiting review"), u"(?:%1|%2) [a-z]+"_s.arg(reviewKey(ReviewState::InReview),
                                                                         reviewKey(ReviewState::Outdated)));
    connect(state_, &QComboBox::currentIndexChanged, this, &PagesPanel::applyFilter);
    order_->setAccessibleName(Tr::tr("Order of the pages"));
    order_->addItems({Tr::tr("Site order"), Tr::tr("By folder")});
    order_->setCurrentIndex(QSettings().value(byFolderSetting).toBool() ? 1 : 0);
    connect(order_, &QComboBox::currentIndexChanged, this, [this](int number) {
        QSettings().setValue(byFolderSetting, number == 1);
        if (workspace_ && workspace_->project().isScanned)
            showPages();
    });
    tree_->setAccessibleName(Tr::tr("Pages"));
    tree_->setModel(filtered_);
    tree_->setItemDelegate(new RowDelegate(tree_));
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(12);
    // The names of API pages often differ only at their end.
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    progress_->setFormat(Tr::tr("Reading pages: %v of %m"));
    progress_->hide();
    setFocusProxy(filter_);

    QBoxLayout* layout = newPanelLayout(this);
    layout->addWidget(filter_);
    layout->addLayout(newRow({state_, order_}));
    for (QWidget* widget : std::initializer_list<QWidget*>{tree_, progress_, summary_})
        layout->addWidget(widget);

    connect(tree_, &QWidget::customContextMenuRequested, this, &PagesPanel::offerMenu);
    connect(filter_, &QLineEdit::textChanged, this, &PagesPanel::applyFilter);
    connect(filter_, &QLineEdit::returnPressed, this, [this] { activate(firstPage()); });
    connect(tree_, &QTreeView::clicked, this, &PagesPanel::activate);
    connect(tree_, &QTreeView::activated, this, &PagesPanel::activate);
    const auto remember = [this](const QModelIndex& index) {
        const QString folder = index.data(PagesModel::PathRole).toString();
        const bool isFiltered = !filtered_->filterRegularExpression().pattern().isEmpty();
        if (!isFiltered && tree_->isExpanded(index))
            openFolders_.insert(folder);
        else if (!isFiltered)
            openFolders_.remove(folder);
    };
    connect(tree_, &QTreeView::expanded, this, remember);
    connect(tree_, &QTreeView::collapsed, this, remember);
}

void PagesPanel::setWorkspace(Workspace* workspace) {
    workspace_ = workspace;
    model_->setOutline(workspace, workspace->outline(PageOutline::Order::OfSite));
    openFolders_.clear();
    filter_->clear();
    state_->setCurrentIndex(0);
    summary_->clear();
    progress_->setRange(0, 0);
    progress_->show();
    connect(workspace, &Workspace::scanProgressed, this, [this](int done, int total) {
        progress_->setMaximum(total);
        progress_->setValue(done);
    });
    connect(workspace, &Workspace::scanned, this, &PagesPanel::showPages);
    connect(workspace, &Workspace::statusesChanged, this, &PagesPanel::showStatuses);
}

void PagesPanel::showPages() {
    progress_->hide();
    const auto outline = workspace_->outline(PageOutline::Order(order_->currentIndex()));
    if (outline.get() != &model_->outline()) {
        const bool isFirst = model_->outline().pages.isEmpty();
        const bool isSmall = outline->pages.size() <= fewPages;
        const int position = tree_->verticalScrollBar()->value();
        model_->setOutline(workspace_, outline);
        if (isFirst && (isSmall || !outline->followsSite))
            tree_->expandToDepth(isSmall ? maxNesting : 0);
        else if (isFirst)
            tree_->expand(filtered_->index(0, 0));
        restoreView();
        if (!isFirst)
            tree_->verticalScrollBar()->setValue(position);
    }
    showSummary();
}

void PagesPanel::showStatuses() {
    const QStringList& changed = workspace_->statusSummary().changed;
    model_->showStatesOf(changed);
    // By itself, the filter may bring in a page's folder and leave the page out.
    if (!changed.isEmpty() && !filtered_->filterRegularExpression().pattern().isEmpty()) {
        filtered_->invalidate();
        tree_->expandAll();
    }
    showSummary();
}

void PagesPanel::showSummary() {
    // Typing brings statuses even before the first scan has found a page.
    if (!workspace_->project().isScanned)
        return;
    const QList<Page>& pages = model_->outline().pages;
    const Index editable = model_->outline().editableCount;
    const Index approved = workspace_->statusSummary().approved;
    summary_->setText(pages.isEmpty()
                          ? Tr::tr("This folder has no reStructuredText or Markdown pages.")
                          : Tr::tr("Approved: %1 of %2").arg(approved).arg(editable) +
                                (editable < pages.size()
                                     ? " · " + Tr::tr("Not editable: %1").arg(pages.size() - editable)
                                     : QString()));
}

void PagesPanel::applyFilter() {
    QString pattern = state_->currentIndex() > 0
                          ? "(?=.*\\n" + state_->currentData().toString() + "(?:\\n|\\z))"
                          : QString();
    for (const QString& word : filter_->text().simplified().split(u' ', Qt::SkipEmptyParts))
        pattern += "(?=.*" + QRegularExpression::escape(word) + u')';
    filtered_->setFilterRegularExpression(QRegularExpression(
        pattern.isEmpty() ? pattern : "\\A" + pattern,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption));
    if (pattern.isEmpty()) {
        const QSignalBlocker keepsOpenFolders(tree_);
        tree_->collapseAll();
    }
    restoreView();
}

void PagesPanel::restoreView() {
    if (!filtered_->filterRegularExpression().pattern().isEmpty())
        return tree_->expandAll();
    for (const QString& folder : QSet(openFolders_))
        tree_->expand(filtered_->mapFromSource(model_->indexOf(folder)));
    showCurrent(currentKey_);
}

void PagesPanel::showCurrent(const QString& key) {
    currentKey_ = key;
    tree_->setCurrentIndex(filtered_->mapFromSource(model_->indexOf(key)));
}

// A page named exactly as typed, else the first that the filter lets through.
QModelIndex PagesPanel::firstPage() const {
    const QString typed = filter_->text().trimmed();
    QModelIndex first;
    for (QModelIndex index = filtered_->index(0, 0); index.isValid(); index = tree_->indexBelow(index)) {
        if (index.data(PagesModel::KeyRole).isNull())
            continue;
        const QString name = stemOf(index.data(PagesModel::KeyRole).toString());
        if ((u'.' + name).endsWith(u'.' + typed, Qt::CaseInsensitive))
            return index;
        // A page may be shown only because one that it lists matches.
        if (!first.isValid() && filtered_->filterRegularExpression()
                                    .match(index.data(PagesModel::SearchRole).toString())
                                    .hasMatch())
            first = index;
    }
    return first;
}

void PagesPanel::activate(const QModelIndex& index) {
    if (const QString key = index.siblingAtColumn(0).data(PagesModel::KeyRole).toString(); !key.isEmpty())
        emit pageActivated(key);
}

void PagesPanel::offerMenu(QPoint place) {
    QList<Page> pages;
    const auto collect = [&](const auto& self, const QModelIndex& index) -> void {
        if (const Page* page = workspace_->project().pages.of(index.data(PagesModel::KeyRole).toString()))
            return pages.append(*page);
        for (int row = 0; row < filtered_->rowCount(index); ++row)
            self(self, filtered_->index(row, 0, index));
    };
    if (workspace_ && tree_->currentIndex().isValid())
        collect(collect, tree_->currentIndex());
    if (!pages.isEmpty())
        emit menuRequested(pages, tree_->viewport()->mapToGlobal(place));
}

bool PagesPanel::isToBeTranslated(TranslationState state) const {
    // The three choices after the first are the first three states.
    const int chosen = state_->currentIndex() - 1;
    return chosen >= 0 && chosen <= int(TranslationState::Stale) ? chosen == int(state)
                                                                 : state <= TranslationState::Stale;
}

void PagesPanel::showOnlyMissing() {
    state_->setCurrentIndex(1);
}

void PagesPanel::revealCurrent() {
    filter_->clear();
    state_->setCurrentIndex(0);
    showCurrent(currentKey_);
    tree_->setFocus();
}

void PagesPanel::focusFilter() {
    filter_->setFocus();
    filter_->selectAll();
}

void PagesPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Down || !filter_->hasFocus())
        return QWidget::keyPressEvent(event);
    tree_->setFocus();
    tree_->setCurrentIndex(firstPage());
}

} // namespace diglot
