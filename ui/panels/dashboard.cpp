#include "panels/dashboard.h"

#include "look/hinted_tree.h"
#include "look/tones.h"
#include "panels/review_look.h"
#include "project/language_marks.h"
#include "review/comments.h"
#include "text/paths.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTabWidget>

namespace diglot {
namespace {

constexpr int keyRole = Qt::UserRole;
constexpr int countsRole = Qt::UserRole + 1;
constexpr int stateCount = 5;
enum Column : quint8 { Name, Review, Languages };

QColor stateColour(int column, int state) {
    constexpr std::array translation{Tone::Danger, Tone::Accent, Tone::Caution, Tone::Good, Tone::Muted};
    return column == Review ? reviewColour(ReviewState(state)) : colourOf(translation[state]);
}

QString stateLabel(int column, int state) {
    return column == Review ? reviewLabel(ReviewState(state)) : translationLabel(TranslationState(state));
}

/// Draws a folder's counts as one bar of several colours.
class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const auto counts = index.data(countsRole).value<QList<int>>();
        const double total = std::accumulate(counts.begin(), counts.end(), 0);
        QRectF part = option.rect.adjusted(4, 2, -10, -2);
        const double width = part.width();
        painter->save();
        painter->setPen(colourOf(Tone::Paper));
        for (int state = 0; state < counts.size(); ++state) {
            part.setWidth(width * counts[state] / total);
            painter->fillRect(part, stateColour(index.column(), state));
            if (const QString number = QString::number(counts[state]);
                option.fontMetrics.horizontalAdvance(number) + 4 < part.width())
                painter->drawText(part, Qt::AlignCenter, number);
            part.moveLeft(part.right());
        }
        painter->restore();
    }
};

QString legend() {
    QString html;
    for (const int column : {Review, Languages}) {
        for (int state = 0; state < stateCount; ++state)
            html += "<span style='color:" + stateColour(column, state).name() + "'>■</span>&nbsp;" +
                    stateLabel(column, state) + " &nbsp; ";
        html += column == Review ? "<br>" : "";
    }
    return html;
}

void count(QTreeWidgetItem* folder, int column, int state) {
    QList<int> counts = folder->data(column, countsRole).value<QList<int>>();
    counts.resize(stateCount);
    ++counts[state];
    folder->setData(column, countsRole, QVariant::fromValue(counts));
    QStringList words;
    for (int each = 0; each < stateCount; ++each)
        words.append(stateLabel(column, each) + ": " + QString::number(counts[each]));
    for (const auto role : {Qt::ToolTipRole, Qt::AccessibleTextRole})
        folder->setData(column, role, words.join(u'\n'));
}

void collectKeys(const QTreeWidgetItem* item, QSet<QString>& keys) {
    keys.insert(item->data(Name, keyRole).toString());
    for (int child = 0; child < item->childCount(); ++child)
        collectKeys(item->child(child), keys);
}

} // namespace

Dashboard::Dashboard(const Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), tabs_(new QTabWidget), folders_(new QTreeWidget),
      queue_(new HintedTree(Tr::tr("Waiting for review"), 4)), buttons_(new QHBoxLayout) {
    setWindowTitle(Tr::tr("Dashboard"));
    folders_->setAccessibleName(Tr::tr("By folder"));
    folders_->setHeaderLabels({Tr::tr("Page"), Tr::tr("Review"), Tr::tr("Translation")});
    folders_->setItemDelegate(new BarDelegate(this));
    queue_->setHeaderLabels(
        {Tr::tr("Page"), Tr::tr("Review"), Tr::tr("Waiting since"), Tr::tr("Open comments")});
    queue_->setHeaderHidden(false);
    static_cast<HintedTree*>(queue_)->setHint(
        Tr::tr("Nothing is waiting. Pages come here when they are submitted, or change after approval."));
    for (QTreeWidget* tree : {folders_, queue_}) {
        tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
        tree->setUniformRowHeights(true);
        tree->header()->setSectionResizeMode(QHeaderView::Stretch);
        tabs_->addTab(tree, tree->accessibleName());
        connect(tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
            if (item->childCount() == 0)
                emit pageActivated(item->data(Name, keyRole).toString());
        });
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs_, 1);
    layout->addWidget(new QLabel(legend()));
    layout->addLayout(buttons_);
    resize(1000, 620);
    const auto rebuild = [this] {
        rebuildFolders();
        rebuildQueue();
    };
    connect(&workspace, &Workspace::statusesChanged, this, rebuild);
    connect(&workspace, &QObject::destroyed, this, &QObject::deleteLater);
    rebuild();
}

void Dashboard::offer(const QString& text, const std::function<void(const QList<Page>&)>& act) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    buttons_->addWidget(button);
    const auto update = [this, button] {
        button->setEnabled(!static_cast<QTreeWidget*>(tabs_->currentWidget())->selectedItems().isEmpty());
    };
    for (QTreeWidget* tree : {folders_, queue_})
        connect(tree, &QTreeWidget::itemSelectionChanged, button, update);
    connect(tabs_, &QTabWidget::currentChanged, button, update);
    connect(button, &QPushButton::clicked, this, [this, act] { act(chosenPages()); });
    update();
}

void Dashboard::rebuildFolders() {
    const bool isFirst = folders_->topLevelItemCount() == 0;
    const int position = folders_->verticalScrollBar()->value();
    QHash<QString, std::pair<bool, bool>> states;
    for (QTreeWidgetItemIterator item(folders_); *item; ++item)
        states.insert((*item)->data(Name, keyRole).toString(),
                      {(*item)->isExpanded(), (*item)->isSelected()});
    folders_->clear();
    // It is built apart from the view, which would otherwise hear of every count.
    auto* root = new QTreeWidgetItem({Tr::tr("All pages")});
    root->setData(Name, keyRole, "/");
    QHash<QString, QTreeWidgetItem*> items{{QString(), root}};
    const std::function<QTreeWidgetItem*(const QString&)> folderItem = [&](const QString& path) {
        if (!items.contains(path)) {
            auto* item = new QTreeWidgetItem(folderItem(folderOf(path)), {fileNameOf(path)});
            item->setData(Name, keyRole, path + u'/');
            items.insert(path, item);
        }
        return items[path];
    };
    for (const Page& page : workspace_.project().pages.all) {
        if (!page.isEditable())
            continue;
        const PageStatus status = workspace_.statusOf(page);
        const QString subject = LanguageMarks::of(page.key()).subject;
        auto* item = new QTreeWidgetItem(
            folderItem(folderOf(subject)),
            {fileNameOf(subject), reviewLabel(status.review), translationLabel(status.translation)});
        item->setData(Name, keyRole, page.key());
        item->setIcon(Review, reviewIcon(status.review));
        for (QTreeWidgetItem* folder = item->parent(); folder; folder = folder->parent()) {
            count(folder, Review, int(status.review));
            count(folder, Languages, int(status.translation));
        }
    }
    folders_->addTopLevelItem(root);
    for (QTreeWidgetItemIterator item(folders_); *item; ++item) {
        const auto [isOpen, isChosen] = states.value((*item)->data(Name, keyRole).toString());
        (*item)->setExpanded(isOpen);
        (*item)->setSelected(isChosen);
    }
    if (isFirst)
        folders_->expandToDepth(1);
    folders_->verticalScrollBar()->setValue(position);
}

void Dashboard::rebuildQueue() {
    QSet<QString> chosen;
    for (const QTreeWidgetItem* item : queue_->selectedItems())
        collectKeys(item, chosen);
    queue_->clear();
    for (const Page& page : workspace_.project().pages.all) {
        const PageStatus status = workspace_.statusOf(page);
        if (status.review != ReviewState::InReview && status.review != ReviewState::Outdated)
            continue;
        const ReviewEvent& last =
            *std::find_if(status.log.events.rbegin(), status.log.events.rend(),
                          [](const ReviewEvent& event) { return event.decidesState(); });
        auto* item =
            new QTreeWidgetItem(queue_, {page.key(), reviewLabel(status.review),
                                         last.at.toLocalTime().toString("yyyy-MM-dd HH:mm") + "  " + last.by,
                                         QString::number(unresolvedCount(status.log))});
        item->setData(Name, keyRole, page.key());
        item->setIcon(Review, reviewIcon(status.review));
        item->setSelected(chosen.contains(page.key()));
    }
    queue_->sortItems(2, Qt::AscendingOrder);
    tabs_->setTabText(1, queue_->accessibleName() + u" (%1)"_s.arg(queue_->topLevelItemCount()));
}

QList<Page> Dashboard::chosenPages() const {
    QSet<QString> keys;
    for (const QTreeWidgetItem* item : static_cast<QTreeWidget*>(tabs_->currentWidget())->selectedItems())
        collectKeys(item, keys);
    QList<Page> pages;
    std::ranges::copy_if(workspace_.project().pages.all, std::back_inserter(pages),
                         [&keys](const Page& page) { return keys.contains(page.key()); });
    return pages;
}

} // namespace diglot
