#include "panels/pages_model.h"

#include "look/icons.h"
#include "look/row_delegate.h"
#include "panels/review_look.h"
#include "project/language_marks.h"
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

void PagesModel::addPage(Index number, QStandardItem& parent) {
    const Page& page = pages_.at(number);
    const QString name = shortName(LanguageMarks::of(page.key()).subject);
    // An API page's title repeats its name, with the package before it.
    const bool showsTitle = !page.title.isEmpty() && page.title != name && !page.title.endsWith(u'.' + name);
    auto* item = new QStandardItem(showsTitle ? page.title : name);
    item->setData(showsTitle && name != u"index" ? name : QString(), RowDelegate::DetailRole);
    item->setData(page.key(), KeyRole);
    item->setData(page.key(), PathRole);
    item->setData(int(number), numberRole);
    parent.appendRow(item);
    items_.insert(page.key(), item);
}

void PagesModel::setPages(const QList<Page>& pages, const QList<ListedPage>& order) {
    // One reset costs the views far less than thousands of single rows.
    beginResetModel();
    QSignalBlocker quiet(this);
    setRowCount(0);
    pages_ = pages;
    order_ = order;
    states_.fill({ReviewState::Draft, TranslationState::Unknown}, pages.size());
    items_.clear();
    for (const auto& [page, parent] : order)
        addPage(page, parent < 0 ? *invisibleRootItem() : *items_[pages[parent].key()]);
    QMultiMap<QString, std::pair<QString, Index>> unlisted;
    for (Index number = 0; number < pages.size(); ++number) {
        if (items_.contains(pages[number].key()))
            continue;
        const QString subject = LanguageMarks::of(pages[number].key()).subject;
        unlisted.insert(subject.toLower(), {folderOf(subject), number});
    }
    for (const auto& [folder, number] : std::as_const(unlisted))
        folderItem(folder);
    for (const auto& [folder, number] : std::as_const(unlisted))
        addPage(number, *folderItem(folder));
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
