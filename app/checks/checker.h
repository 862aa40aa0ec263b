#pragma once

#include "checks/check.h"
#include "checks/located_problem.h"

namespace diglot {

/// Runs the rules that a project has on. It is a value, and may be used from several threads.
class Checker {
public:
    using Baselines = std::function<std::optional<Baseline>(const Page&)>;

    /// `project` has its habits surveyed. `baselines` gives what a page's staleness is measured from.
    Checker(Project project, CheckSetup setup, Baselines baselines = {});

    /// Everything found on one page, with what the rules worked out on the way.
    struct Findings {
        QList<LocatedProblem> problems;
        QList<AlignedPart> parts;
        Staleness staleness;
    };
    Findings examine(const PageReading& page, python::Library& library) const;
    /// The gravest first.
    QList<LocatedProblem> check(const QList<Page>& pages, const Progress& progress = {}) const;

    /// A rule's severity here if the settings name one. Nothing if they turn it off.
    std::optional<Severity> severityOf(const Problem& problem) const;

    Project project;

private:
    CheckSetup setup_;
    Baselines baselines_;
    QHash<QString, QString> levels_;
};

} // namespace diglot
