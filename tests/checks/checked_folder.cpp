#include "checks/checked_folder.h"

#include "checks/survey.h"
#include "publish/checked_pages.h"

namespace diglot::test {

Checker checkerOf(const Folder& folder) {
    Project project = Project::open(folder.path()).scanned();
    project.settings.habits = surveyHabits(project);
    return {project, CheckSetup::of(project)};
}

QList<LocatedProblem> problemsIn(const Folder& folder) {
    const Checker checker = checkerOf(folder);
    return checker.check(pagesToCheck(checker.project, {}));
}

WorkspaceEdit fixFolder(const Folder& folder) {
    const Checker checker = checkerOf(folder);
    const auto changes = fixAll(checker, pagesToCheck(checker.project, {}));
    if (!changes)
        qFatal("%s", qPrintable(changes.failure().message()));
    for (const FileChange& change : *changes) {
        if (const auto written = writeWorkspaceEdit(checker.project.files, {change}); !written)
            qFatal("%s", qPrintable(written.failure().message()));
    }
    return *changes;
}

QStringList addedProblems(const QList<LocatedProblem>& before, const QList<LocatedProblem>& after) {
    QHash<std::pair<QString, QString>, int> counts;
    for (const LocatedProblem& each : before)
        ++counts[{each.path, each.problem.rule}];
    QStringList added;
    for (const LocatedProblem& each : after) {
        if (--counts[{each.path, each.problem.rule}] < 0)
            added.append(each.problem.rule);
    }
    return added;
}

} // namespace diglot::test
