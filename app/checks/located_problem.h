#pragma once

#include "project/project.h"
#include "text/problem.h"

namespace diglot {

/// A problem with the place that a person would look for it at.
struct LocatedProblem {
    Problem problem;
    QString path;
    Index line = 0;   ///< In the file, from 1.
    Index column = 0; ///< In characters, from 1.
    Range fileRange;
    /// The text of that line, by which a baseline knows the problem wherever it moves.
    QString lineText;
    /// The line's text shortly before the problem, and from the problem on.
    QString lead, rest;

    bool operator==(const LocatedProblem&) const = default;
};

/// In the order of their files and places.
QList<LocatedProblem> locateProblems(const Project& project, const QList<Problem>& problems);
/// Drops repeats, and puts the gravest first.
void sortByGravity(QList<LocatedProblem>& problems);

} // namespace diglot
