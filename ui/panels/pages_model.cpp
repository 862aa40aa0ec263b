#include "panels/pages_model.h"

#include "panels/review_look.h"
#include "project/language_marks.h"
#include "text/paths.h"

#include <QApplication>

namespace diglot {
namespace {

constexpr int numberRole = PagesModel::SearchRole + 1;

QString languagesOf(const Page& page) {
    if (!page.isEditable())
        return extensionOf(page.key());
    const bool hasChinese = !page.document(Language::Chinese).isEmpty();
    return !hasChinese ? "EN" : page.document(Language::English).isEmpty() ? "中" : "中 EN";
}

// In the folder "gates", the page "pkg.core.gates.RX" is just "RX".
QString shortName(const QString& subject) {
    return fileNameOf(subject).section(u'.' + fileNameOf(folderOf(subject)) + u'.', -1);
}

} // namespace

QStandardItem* PagesModel::folderItem(const QString& path) {
    if (path.isEmpty())
        return invisibleRootItem();
    if (!folderItems_.contains(path)) {
        auto* item = new QStandardItem(fileNameOf(path));
        item->setData(path, FolderRole);
        folderItem(folderOf(path))->appendRow({item, new QStandardItem});
        folderItems_.insert(path, item);
    }
    return folderItems_[path];
}

void PagesModel::setPages(const QList<Page>& pages) {
    // One reset costs the views far less than thousands of single rows.
    beginResetModel();
    QSignalBlocker quiet(this);
    setRowCount(0);
    pages_ = pages;
    states_.fill({}, pages.size());
    pageItems_.clear();
    folderItems_.clear();
    QMultiMap<QString, std::pair<QString, const Page*>> sorted;
    for (const Page& page : pages) {
        const QString subject = LanguageMarks::of(page.key()).subject;
        sorted.insert(subject.toLower(), {subject, &page});
    }
    for (const auto& [subject, page] : std::as_const(sorted))
        folderItem(folderOf(subject));
    for (const auto& [subject, page] : std::as_const(sorted)) {
        auto* name = new QStandardItem(shortName(subject));
        auto* languages = new QStandardItem(languagesOf(*page));
        name->setData(page->key(), KeyRole);
        name->setData(int(page - pages.data()), numberRole);
        languages->setForeground(QColor(0x80, 0x88, 0x92));
        if (!page->isEditable())
            name->setForeground(languages->foreground());
        folderItem(folderOf(subject))->appendRow({name, languages});
        pageItems_.insert(page->key(), name);
    }
    quiet.unblock();
    endResetModel();
}

void PagesModel::showStatuses(const Workspace& workspace) {
    QList<Index> changed;
    for (Index number = 0; number < pages_.size(); ++number) {
        const PageStatus status = workspace.statusOf(pages_.at(number));
        if (const States now{status.review, status.translation}; std::exchange(states_[number], now) != now)
            changed.append(number);
    }
    // The filter takes in thousands of rows at once far faster than one by one.
    constexpr Index manyRows = 100;
    if (changed.size() > manyRows) {
        emit layoutAboutToBeChanged();
        emit layoutChanged();
        return;
    }
    for (const Index number : std::as_const(changed)) {
        const QModelIndex row = indexOfPage(pages_.at(number).key());
        emit dataChanged(row, row);
    }
}

// These are made when they are asked for, since making them for every page would hold up the typing.
QVariant PagesModel::data(const QModelIndex& index, int role) const {
    const QVariant number = QStandardItemModel::data(index, numberRole);
    if (number.isNull() || (role != Qt::DecorationRole && role != Qt::ToolTipRole &&
                            role != Qt::AccessibleDescriptionRole && role != SearchRole))
        return QStandardItemModel::data(index, role);
    const Page& page = pages_[number.toInt()];
    const auto [review, translation] = states_[number.toInt()];
    if (role == Qt::DecorationRole)
        return page.isEditable() ? reviewIcon(review) : QIcon::fromTheme("object-locked");
    QStringList lines{page.title, page.files.chinese, page.document(Language::English).spelling(),
                      page.isEditable() ? reviewLabel(review) + " · " + translationLabel(translation)
                                        : Tr::tr("Diglot cannot edit this kind of page.")};
    lines.removeAll(QString());
    if (role == Qt::AccessibleDescriptionRole)
        return lines.last();
    if (role == Qt::ToolTipRole)
        return QString("<p style='white-space:pre'>" + lines.join(u'\n').toHtmlEscaped() + "</p>");
    lines.append(reviewKey(review) + u' ' + translationKey(translation));
    std::ranges::transform(page.entries, std::back_inserter(lines), &Entry::name);
    return lines.join(u'\n');
}

QModelIndex PagesModel::indexOfPage(const QString& key) const {
    return indexFromItem(pageItems_.value(key));
}

QModelIndex PagesModel::indexOfFolder(const QString& path) const {
    return indexFromItem(folderItems_.value(path));
}

} // namespace diglot
