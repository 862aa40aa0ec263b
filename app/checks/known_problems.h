#pragma once

#include "checks/located_problem.h"
#include "project/workspace_edit.h"

namespace diglot {

inline const QString baselineFileName = QStringLiteral(".diglot/baseline.toml");

/// Problems that a project has accepted for now. Each is known by its file, its rule and the text of its
/// line.
class KnownProblems {
public:
    KnownProblems() = default;
    explicit KnownProblems(const QList<LocatedProblem>& problems);
    /// Empty if the project has no baseline file.
    static Result<KnownProblems> read(const ProjectFiles& files);

    /// Replaces what the file says of those paths that `isChecked` accepts.
    Result<> write(const ProjectFiles& files, const std::function<bool(const QString&)>& isChecked) const;
    /// The edit that adds these to the file.
    Result<WorkspaceEdit> addedTo(const ProjectFiles& files) const;
    void dropFrom(QList<LocatedProblem>& problems) const;
    /// The same, and also for a line that has left its file for another.
    void dropWhereverMoved(QList<LocatedProblem>& problems) const;

private:
    QString fileText() const;

    QMap<QString, QStringList> marks_;
};

} // namespace diglot
