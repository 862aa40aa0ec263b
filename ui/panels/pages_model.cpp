#include "panels/pages_model.h"

#include "look/icons.h"
#include "look/row_delegate.h"
#include "panels/review_look.h"
#include "text/paths.h"

namespace diglot {
namespace {

QString badgeOf(const Page& page, TranslationState state) {
    if (!page.isEditable())
        return extensionOf(page.key());
    if (!page.hasBothLanguages())
        return page.document(Language::Chinese).isEmpty() ? "EN" : "中";
    return state == TranslationState::Stale          ? Tr::tr("behind")
           : state == TranslationState::Untranslated ? Tr::tr("untranslated")
                                                     : QString();
}

} // namespace

void PagesModel::setOutline(const Workspace* workspace, std::shared_ptr<const PageOutline> outline) {
    beginResetModel();
    workspace_ = workspace;
    outline_.swap(outline);
    endResetModel();
    freeOnWorker(std::move(outline));
}

void PagesModel::showStatesOf(const QStringList& keys) {
    // The filter takes in thousands of rows at once far faster than one by one.
    constexpr Index manyRows = 100;
    if (keys.size() > manyRows) {
        emit layoutAboutToBeChanged();
        emit layoutChanged();
        return;
    }
    for (const QString& key : keys) {
        if (const QModelIndex row = indexOf(key); row.isValid())
            emit dataChanged(row, row);
    }
}

const PageOutline::Row& PagesModel::rowAt(const QModelIndex& index) const {
    return outline_->rows[Index(index.internalId())];
}

QModelIndex PagesModel::indexOfRow(Index number) const {
    return number == 0 ? QModelIndex()
                       : createIndex(int(outline_->rows[number].position), 0, quintptr(number));
}

QModelIndex PagesModel::indexOf(const QString& path) const {
    return indexOfRow(outline_->numbers.value(path));
}

QModelIndex PagesModel::index(int row, int column, const QModelIndex& parent) const {
    return indexOfRow(column == 0 ? rowAt(parent).children.value(row) : 0);
}

QModelIndex PagesModel::parent(const QModelIndex& index) const {
    return indexOfRow(rowAt(index).parent);
}

int PagesModel::rowCount(const QModelIndex& parent) const {
    return int(rowAt(parent).children.size());
}

QVariant PagesModel::data(const QModelIndex& index, int role) const {
    const PageOutline::Row& row = rowAt(index);
    if (role == Qt::DisplayRole || role == PathRole)
        return role == PathRole ? row.path : row.text;
    if (row.page < 0)
        return {};
    if (role == KeyRole || role == RowDelegate::DetailRole)
        return role == KeyRole ? row.path : row.detail;
    if (role != Qt::DecorationRole && role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole &&
        role != SearchRole && role != RowDelegate::BadgeRole)
        return {};
    const Page& page = outline_->pages[row.page];
    const PageStatus status = workspace_ ? workspace_->statusOf(page) : PageStatus();
    const ReviewState review = status.review;
    const TranslationState translation = status.translation;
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

} // namespace diglot
