#pragma once

#include "checks/located_problem.h"
#include "look/hinted_tree.h"

namespace diglot {

/// Problems under the headings of their rules or their files. When they change, it keeps its place: where the
/// current one has gone, the next takes its turn.
class ProblemTree : public HintedTree {
public:
    enum class Grouping : quint8 { ByRule, ByFile };

    ProblemTree();

    void setProblems(const QList<LocatedProblem>& problems, Grouping grouping);
    const QList<LocatedProblem>& problems() const { return problems_; }
    /// The current problem, or all of the current group.
    QList<LocatedProblem> chosen() const;
    bool isOnGroup() const { return currentItem() && !currentItem()->parent(); }
    /// To the next or the previous problem, round the ends and into closed groups.
    void step(bool forward);

private:
    struct Group {
        QString key;
        QList<Index> members;
    };

    QList<Group> grouped() const;
    void fill(QTreeWidgetItem* heading);

    QList<LocatedProblem> problems_;
    Grouping grouping_ = Grouping::ByRule;
    QList<Group> groups_;
};

} // namespace diglot
