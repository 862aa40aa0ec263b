#pragma once

#include "checks/located_problem.h"

#include <KMessageWidget>

namespace diglot {

/// The bar above an editor that offers our version, theirs or both of one merge conflict.
class ConflictNotice : public KMessageWidget {
    Q_OBJECT
public:
    explicit ConflictNotice(QWidget* parent = nullptr);

    /// `count` is how many there are in all. Nothing hides the bar.
    void setConflict(const std::optional<LocatedProblem>& conflict, Index count);
    const std::optional<LocatedProblem>& conflict() const { return conflict_; }

signals:
    void showRequested();
    /// By its number among the conflict's fixes.
    void chosen(int fix);

private:
    std::optional<LocatedProblem> conflict_;
    QList<QAction*> choices_;
};

} // namespace diglot
