#include "panels/pages_panel.h"

#include "assist/renaming/renaming.h"
#include "text/limits.h"
#include "text/paths.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace diglot {
namespace {

// A project this small is shown with all its folders open.
constexpr Index fewPages = 40;

} // namespace

PagesPanel::PagesPanel(QWidget* parent)
    : QWidget(parent), model_(new PagesModel(0, 2, this)), filtered_(new QSortFilterProxyModel(this)),
      filter_(new QLineEdit), state_(new QComboBox), tree_(new QTreeView), progress_(new QProgressBar),
      summary_(new QLabel) {
    filtered_->setSourceModel(model_);
    filtered_->setFilterRole(PagesModel::SearchRole);
    filtered_->setRecursiveFilteringEnabled(true);
    filter_->setPlaceholderText(Tr::tr("Filter by name, title or state"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    state_->setAccessibleName(Tr::tr("Translation state to show"));
    state_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    state_->addItem(Tr::tr("All pages"));
    for (const auto state :
         {TranslationState::Missing, TranslationState::Untranslated, TranslationState::Stale})
        state_->addItem(translationLabel(state), translationKey(state));
    connect(state_, &QComboBox::currentIndexChanged, this, &PagesPanel::applyFilter);
    tree_->setAccessibleName(Tr::tr("Pages"));
    tree_->setModel(filtered_);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(10);
    // The names of API pages often differ only at their end.
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    tree_->header()->setStretchLastSection(false);
    progress_->setFormat(Tr::tr("Reading pages: %v of %m"));
    progress_->hide();
    summary_->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 2, 4);
    for (QWidget* widget : std::initializer_list<QWidget*>{filter_, state_, tree_, progress_, summary_})
        layout->addWidget(widget);

    connect(filter_, &QLineEdit::textChanged, this, &PagesPanel::applyFilter);
    connect(filter_, &QLineEdit::returnPressed, this, [this] { activate(firstPage()); });
    connect(tree_, &QTreeView::clicked, this, &PagesPanel::activate);
    connect(tree_, &QTreeView::activated, this, &PagesPanel::activate);
    const auto remember = [this](const QModelIndex& index) {
        const QString folder = index.data(PagesModel::FolderRole).toString();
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
    model_->setPages({});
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
    const QList<Page>& pages = workspace_->project().pages.all;
    const auto looksTheSame = [](const Page& a, const Page& b) {
        return a.files == b.files && a.title == b.title &&
               std::ranges::equal(a.entries, b.entries, {}, &Entry::docstring, &Entry::docstring);
    };
    if (!std::ranges::equal(pages, model_->pages(), looksTheSame)) {
        const bool isFirst = model_->pages().isEmpty();
        const int position = tree_->verticalScrollBar()->value();
        model_->setPages(pages);
        tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        tree_->setColumnWidth(1, fontMetrics().horizontalAdvance("中 EN") + 14);
        showStatuses();
        if (isFirst)
            tree_->expandToDepth(pages.size() <= fewPages ? maxNesting : 0);
        restoreView();
        if (!isFirst)
            tree_->verticalScrollBar()->setValue(position);
    }
    showStatuses();
}

void PagesPanel::showStatuses() {
    model_->showStatuses(*workspace_);
    const QList<Page>& pages = model_->pages();
    const auto editable = std::ranges::count(pages, true, &Page::isEditable);
    const auto approved = std::ranges::count(
        pages, ReviewState::Approved, [this](const Page& page) { return workspace_->statusOf(page).review; });
    summary_->setText(pages.isEmpty()
                          ? Tr::tr("This folder has no reStructuredText or Markdown pages.")
                          : Tr::tr("Approved: %1 of %2").arg(approved).arg(editable) +
                                (editable < pages.size()
                                     ? " · " + Tr::tr("Not editable: %1").arg(pages.size() - editable)
                                     : QString()));
}

void PagesPanel::applyFilter() {
    QString pattern = state_->currentIndex() > 0
                          ? "(?=.*\\n[a-z-]+ " + state_->currentData().toString() + "(?:\\n|\\z))"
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
        tree_->expand(filtered_->mapFromSource(model_->indexOfFolder(folder)));
    showCurrent(currentKey_);
}

void PagesPanel::showCurrent(const QString& key) {
    currentKey_ = key;
    tree_->setCurrentIndex(filtered_->mapFromSource(model_->indexOfPage(key)));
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
        first = first.isValid() ? first : index;
    }
    return first;
}

void PagesPanel::activate(const QModelIndex& index) {
    if (const QString key = index.siblingAtColumn(0).data(PagesModel::KeyRole).toString(); !key.isEmpty())
        emit pageActivated(key);
}

bool PagesPanel::isToBeTranslated(TranslationState state) const {
    return state_->currentIndex() > 0 ? state_->currentData() == translationKey(state)
                                      : state <= TranslationState::Stale;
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
