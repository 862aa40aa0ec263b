#pragma once

#include "checks/located_problem.h"
#include "look/hinted_tree.h"

namespace diglot {

/// Matches under their files, each within its line.
class MatchTree : public HintedTree {
public:
    static constexpr Index mostListed = 3000;

    MatchTree();

    /// They are in the order of their files. Where the current one has gone, the next takes its turn.
    void setMatches(const QList<LocatedProblem>& matches);
    const QList<LocatedProblem>& matches() const { return matches_; }
    /// On a file's heading, its first match.
    std::optional<LocatedProblem> current() const;
    bool isOnFile() const { return currentItem() && !currentItem()->parent(); }

private:
    QList<LocatedProblem> matches_;
};

} // namespace diglot
