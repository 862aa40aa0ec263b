#include "features/search/match_tree.h"

#include "text/line_index.h"
#include "text/paths.h"
#include "text/tr.h"
#include "workspace/background_job.h"

#include <QScrollBar>

namespace diglot {
namespace {

// A panel is narrow, so a long line is shown from just before the match.
QTreeWidgetItem* newMatchRow(const LocatedProblem& match) {
    constexpr Index mostBefore = 8;
    QString lead = match.lead.mid(leadingSpace(match.lead).size());
    if (lead.size() > mostBefore + 1)
        lead = u'…' + lead.right(mostBefore + (lead[lead.size() - mostBefore].isLowSurrogate() ? 1 : 0));
    auto* row = new QTreeWidgetItem({lead + match.rest});
    row->setData(0, RowDelegate::MarkRole, QPoint(int(lead.size()), int(match.fileRange.size())));
    row->setData(0, RowDelegate::BadgeRole, match.line);
    row->setToolTip(0, "<p>" + QString(match.lead + match.rest).toHtmlEscaped() + "</p>");
    return row;
}

} // namespace

MatchTree::MatchTree() : HintedTree(Tr::tr("Matches"), 1) {
    setObjectName("matchList");
    showGroups();
}

void MatchTree::setMatches(const QList<LocatedProblem>& matches) {
    if (matches == matches_)
        return;
    const Index before = currentItem() ? currentItem()->data(0, Qt::UserRole).toLongLong() : -1;
    const bool wasOnFile = isOnFile();
    const int scrolled = verticalScrollBar()->value();
    QSet<QString> closed;
    for (int number = 0; number < topLevelItemCount(); ++number) {
        if (!topLevelItem(number)->isExpanded())
            closed.insert(matches_[topLevelItem(number)->data(0, Qt::UserRole).toLongLong()].path);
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
        QTreeWidgetItem* row = newMatchRow(matches[number]);
        row->setData(0, Qt::UserRole, number);
        files.last()->addChild(row);
        files.last()->setData(0, RowDelegate::BadgeRole, files.last()->childCount());
        if (number == std::min(before, count - 1))
            next = wasOnFile ? files.last() : row;
    }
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
