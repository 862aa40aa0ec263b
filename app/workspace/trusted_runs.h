#pragma once

#include "checks/located_problem.h"

namespace diglot {

// These run the project's own code. Each refuses unless the writer trusts the project.

struct SphinxBuild {
    /// Builds the docs folder that holds `path`, outside the project.
    static Result<SphinxBuild> run(const Project& project, const QString& path,
                                   const std::function<void(const QString&)>& log,
                                   const Progress& progress = {});

    bool hasSucceeded = false;
    QList<LocatedProblem> problems;
    /// The built page of `path`, else the index. Empty if there is neither.
    QString result;
};

struct ExampleRun {
    static constexpr int timeLimit = 30;
    /// Runs the `>>>` examples of a docstring under doctest.
    static Result<ExampleRun> of(const Project& project, const DocumentId& docstring, int seconds = timeLimit,
                                 const Progress& progress = {});

    Index statements = 0;
    /// The docstring with the output that they really gave, and how that differs. Both are empty if it does
    /// not.
    Changes update;
    QString diff;
};

} // namespace diglot
