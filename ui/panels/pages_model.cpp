#include "panels/pages_model.h"

#include "look/icons.h"
#include "look/row_delegate.h"
#include "panels/review_look.h"
#include "project/sites/site_navigation.h"
#include "text/paths.h"

namespace diglot {
namespace {

constexpr int numberRole = PagesModel::SearchRole + 1;

QString badgeOf(const Page& page, TranslationState state) {
    if (!page.isEditable())
        return extensionOf(page.key());
    if (!page.hasBothLanguages())
        return page.document(Language::Chinese).isEmpty() ? "EN" : "中";
    return state == TranslationState::Stale          ? Tr::tr("behind")
           : state == TranslationState::Untranslated ? Tr::tr("untranslated")
                                                     : QString();
}

// In the folder "gates", the page "pkg.core.gates.RX" is just "RX".
QString shortName(const QString& subject) {
    return fileNameOf(subject).section(u'.' + fileNameOf(folderOf(subject)) + u'.', -1);
}

} // namespace

QStandardItem* PagesModel::folderItem(const QString& path) {
    if (path.isEmpty())
        return invisibleRootItem();
    const QString key = path + u'/';
    if (!items_.contains(key)) {
        auto* item = new QStandardItem(fileNameOf(path));
        item->setData(key, PathRole);
        folderItem(folderOf(path))->appendRow(item);
        items_.insert(key, item);
    }
    return items_[key];
}

QStandardItem* PagesModel::pageItem(Index number, const QString& path, const QString& listedTitle) {
    const Page& page = pages_.at(number);
    const QString name = shortName(path);
    const QString& title = listedTitle.isEmpty() ? page.title : listedTitle;
    // An API page's title repeats its name, with the package before it.
    const bool showsTitle = !title.isEmpty() && title != name && !title.endsWith(u'.' + name);
    auto* item = new QStandardItem(showsTitle ? title : name);
    item->setData(showsTitle && name != u"index" && name != u"_index" ? name : QString(),
                  RowDelegate::DetailRole);
    item->setData(page.key(), KeyRole);
    item->setData(page.key(), PathRole);
    item->setData(int(number), numberRole);
    items_.insert(page.key(), item);
    return item;
}

void PagesModel::setPages(const Project& project, const QList<ListedPage>& order) {
    const QList<Page>& pages = project.pages.all;
    // One reset costs the views far less than thousands of single rows.
    beginResetModel();
    QSignalBlocker quiet(this);
    setRowCount(0);
    pages_ = pages;
    order_ = order;
    states_.fill({ReviewState::Draft, TranslationState::Unknown}, pages.size());
    items_.clear();
    QList<QStandardItem*> rows;
    for (const auto& [page, parent, title] : order) {
        QStandardItem* above = rows.value(parent, invisibleRootItem());
        rows.append(page < 0 ? new QStandardItem(title)
                             : pageItem(page, listedPathOf(project, pages[page]), title));
        if (page < 0) {
            const QString key = above->data(PathRole).toString() + u'#' + title;
            rows.last()->setData(key, PathRole);
            items_.insert(key, rows.last());
        }
        above->appendRow(rows.last());
    }
    QMultiMap<QString, std::pair<QString, Index>> unlisted;
    for (Index number = 0; number < pages.size(); ++number) {
        if (items_.contains(pages[number].key()))
            continue;
        const QString subject = listedPathOf(project, pages[number]);
        unlisted.insert(subject.toLower(), {subject, number});
    }
    for (const auto& [path, number] : std::as_const(unlisted))
        folderItem(folderOf(path));
    for (const auto& [path, number] : std::as_const(unlisted))
        folderItem(folderOf(path))->appendRow(pageItem(number, path, {}));
    quiet.unblock();
    endResetModel();
}

bool PagesModel::showStatuses(const Workspace& workspace) {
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
        return true;
    }
    for (const Index number : std::as_const(changed)) {
        const QModelIndex row = indexOf(pages_.at(number).key());
        emit dataChanged(row, row);
    }
    return !changed.isEmpty();
}

// These are made when they are asked for, since making them for every page would hold up the typing.
QVariant PagesModel::data(const QModelIndex& index, int role) const {
    const QVariant number = QStandardItemModel::data(index, numberRole);
    if (number.isNull() ||
        (role != Qt::DecorationRole && role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole &&
         role != SearchRole && role != RowDelegate::BadgeRole))
        return QStandardItemModel::data(index, role);
    const Page& page = pages_[number.toInt()];
    const auto [review, translation] = states_[number.toInt()];
    if (role == Qt::DecorationRole)
        return page.isEditable() ? reviewIcon(review) : iconOf(Icon::Locked);
    if (role == RowDelegate::BadgeRole)
        return badgeOf(page, translation);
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

QModelIndex PagesModel::indexOf(const QString& path) const {
    return indexFromItem(items_.value(path));
}

} // namespace diglot
