#include "panels/problem_tree.h"

#include "look/icons.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QScrollBar>

namespace diglot {
namespace {

// With more, the groups start closed, so that their counts can be seen together.
constexpr Index fewProblems = 40;

bool looksTheSame(const LocatedProblem& a, const LocatedProblem& b) {
    return a.path == b.path && a.line == b.line && a.problem.message == b.problem.message &&
           a.problem.severity == b.problem.severity;
}

} // namespace

ProblemTree::ProblemTree() : HintedTree(Tr::tr("Problems"), 1) {
    setObjectName("problemList");
    showGroups();
    // A group's rows are made when it is first opened, since there may be thousands.
    connect(this, &QTreeWidget::itemExpanded, this, &ProblemTree::fill);
}

// The gravest first. Their order does not depend on their counts, which change as the writer works.
QList<ProblemTree::Group> ProblemTree::grouped() const {
    QMap<QString, QList<Index>> members;
    for (Index number = 0; number < problems_.size(); ++number)
        members[grouping_ == Grouping::ByRule ? problems_[number].problem.rule : problems_[number].path]
            .append(number);
    QList<Group> groups;
    for (const auto& [key, numbers] : members.asKeyValueRange())
        groups.append({key, numbers});
    std::ranges::stable_sort(groups, std::greater(), [this](const Group& group) {
        return problems_[group.members.first()].problem.severity;
    });
    return groups;
}

void ProblemTree::setProblems(const QList<LocatedProblem>& problems, Grouping grouping) {
    const bool isSame = std::ranges::equal(std::exchange(problems_, problems), problems, looksTheSame);
    if (std::exchange(grouping_, grouping) == grouping && isSame)
        return;
    QHash<QString, bool> wasOpen;
    for (int number = 0; number < groups_.size(); ++number)
        wasOpen.insert(groups_[number].key, topLevelItem(number)->isExpanded());
    const QModelIndex before = currentIndex();
    int place = before.parent().isValid() ? before.parent().row() : before.row();
    const int row = before.parent().isValid() ? before.row() : -1;
    const QString currentKey = groups_.value(place).key;
    const int scrolled = verticalScrollBar()->value();
    clear();
    groups_ = grouped();
    for (const auto& [key, members] : std::as_const(groups_)) {
        auto* heading = new QTreeWidgetItem(this, {grouping == Grouping::ByRule ? key : fileNameOf(key)});
        heading->setData(0, RowDelegate::DetailRole,
                         grouping == Grouping::ByRule ? QString() : folderOf(key));
        heading->setData(0, RowDelegate::BadgeRole, members.size());
        heading->setData(0, Qt::AccessibleDescriptionRole, members.size());
        heading->setIcon(0, iconOf(problems_[members.first()].problem.severity));
        heading->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        if (wasOpen.value(key, problems.size() <= fewProblems || groups_.size() == 1)) {
            fill(heading);
            heading->setExpanded(true);
        }
        if (key == currentKey)
            place = topLevelItemCount() - 1;
    }
    if (QTreeWidgetItem* heading = topLevelItem(std::min(place, topLevelItemCount() - 1))) {
        const bool isSameGroup = groups_[indexOfTopLevelItem(heading)].key == currentKey;
        setCurrentItem(row < 0 || !heading->isExpanded()
                           ? heading
                           : heading->child(isSameGroup ? std::min(row, heading->childCount() - 1) : 0));
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void ProblemTree::fill(QTreeWidgetItem* heading) {
    if (heading->childCount() > 0)
        return;
    QList<QTreeWidgetItem*> rows;
    for (const Index number : std::as_const(groups_[indexOfTopLevelItem(heading)].members)) {
        const LocatedProblem& located = problems_.at(number);
        const QString line = located.line > 0 ? QString::number(located.line) : QString();
        auto* row = rows.emplace_back(new QTreeWidgetItem({located.problem.message}));
        row->setData(0, RowDelegate::BadgeRole, line);
        row->setToolTip(0, "<p>" + located.problem.message.toHtmlEscaped() + "<br>" +
                               located.path.toHtmlEscaped() + "</p>");
        if (grouping_ == Grouping::ByFile)
            row->setIcon(0, iconOf(located.problem.severity));
    }
    heading->addChildren(rows);
}

QList<LocatedProblem> ProblemTree::chosen() const {
    const QModelIndex current = currentIndex();
    const bool isRow = current.parent().isValid();
    const QList<Index> members = groups_.value(isRow ? current.parent().row() : current.row()).members;
    QList<LocatedProblem> found;
    for (const Index number : isRow ? members.mid(current.row(), 1) : members)
        found.append(problems_.value(number));
    return found;
}

void ProblemTree::step(bool forward) {
    const int count = topLevelItemCount();
    if (count == 0)
        return;
    const QModelIndex current = currentIndex();
    int place = std::max(current.parent().isValid() ? current.parent().row() : current.row(), 0);
    Index row = (current.parent().isValid() ? current.row() : -1) + (forward ? 1 : -1);
    if (row < 0 || row >= groups_[place].members.size()) {
        place = (place + count + (forward ? 1 : -1)) % count;
        row = forward ? 0 : groups_[place].members.size() - 1;
    }
    fill(topLevelItem(place));
    topLevelItem(place)->setExpanded(true);
    setCurrentItem(topLevelItem(place)->child(int(row)));
}

} // namespace diglot
