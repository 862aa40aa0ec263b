#include "features/search/match_tree.h"

#include "text/line_index.h"
#include "text/paths.h"
#include "text/tr.h"
#include "workspace/background_job.h"

#include <QScrollBar>

#include <ranges>

namespace diglot {
namespace {

/// It works out what it shows when it is asked, since few of the thousands of rows are ever seen.
class MatchRow : public QTreeWidgetItem {
public:
    MatchRow(LocatedProblem match, Index number) : match_(std::move(match)), number_(number) {}

    QVariant data(int column, int role) const override {
        switch (role) {
        case Qt::DisplayRole:
            return QString(leadOf(match_) + match_.rest);
        case Qt::ToolTipRole:
            return QString("<p>" + QString(match_.lead + match_.rest).toHtmlEscaped() + "</p>");
        case Qt::UserRole:
            return number_;
        case RowDelegate::MarkRole:
            return QPoint(int(leadOf(match_).size()), int(match_.fileRange.size()));
        case RowDelegate::BadgeRole:
            return match_.line;
        default:
            return QTreeWidgetItem::data(column, role);
        }
    }

private:
    // A panel is narrow, so a long line is shown from just before the match.
    static QString leadOf(const LocatedProblem& match) {
        constexpr Index mostBefore = 8;
        const QString lead = match.lead.mid(leadingSpace(match.lead).size());
        if (lead.size() <= mostBefore + 1)
            return lead;
        return u'…' + lead.right(mostBefore + (lead[lead.size() - mostBefore].isLowSurrogate() ? 1 : 0));
    }

    const LocatedProblem match_;
    const Index number_;
};

} // namespace

MatchTree::MatchTree() : HintedTree(Tr::tr("Matches"), 1) {
    setObjectName("matchList");
    showGroups();
}

void MatchTree::setMatches(const QList<LocatedProblem>& matches) {
    if (std::ranges::equal(matches | std::views::take(mostListed),
                           std::as_const(matches_) | std::views::take(mostListed)))
        return supersede(matches_, matches);
    const Index before = currentItem() ? currentItem()->data(0, Qt::UserRole).toLongLong() : -1;
    const bool wasOnFile = isOnFile();
    const int scrolled = verticalScrollBar()->value();
    QSet<QString> closed;
    for (int number = 0; number < topLevelItemCount(); ++number) {
        if (!topLevelItem(number)->isExpanded())
            closed.insert(matches_.at(topLevelItem(number)->data(0, Qt::UserRole).toLongLong()).path);
    }
    clear();
    supersede(matches_, matches);
    const Index count = std::min(matches.size(), mostListed);
    QList<QTreeWidgetItem*> files;
    QTreeWidgetItem* next = nullptr;
    for (Index number = 0; number < count; ++number) {
        const QString& path = matches[number].path;
        if (number == 0 || matches[number - 1].path != path) {
            auto* file = files.emplace_back(new QTreeWidgetItem({fileNameOf(path)}));
            file->setData(0, RowDelegate::DetailRole, folderOf(path));
            file->setData(0, Qt::UserRole, number);
            file->setToolTip(0, "<p style='white-space:pre'>" + path.toHtmlEscaped() + "</p>");
        }
        auto* row = new MatchRow(matches[number], number);
        files.last()->addChild(row);
        if (number == std::min(before, count - 1))
            next = wasOnFile ? files.last() : row;
    }
    for (QTreeWidgetItem* file : std::as_const(files))
        file->setData(0, RowDelegate::BadgeRole, file->childCount());
    addTopLevelItems(files);
    for (QTreeWidgetItem* file : std::as_const(files))
        file->setExpanded(!closed.contains(matches[file->data(0, Qt::UserRole).toLongLong()].path));
    setCurrentItem(next);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

std::optional<LocatedProblem> MatchTree::current() const {
    return currentItem() ? std::optional(matches_.value(currentItem()->data(0, Qt::UserRole).toLongLong()))
                         : std::nullopt;
}

} // namespace diglot
