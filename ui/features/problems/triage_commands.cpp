#include "features/problems/triage_commands.h"

#include "checks/conflicts/merge_conflicts.h"
#include "checks/fixing/fixing.h"
#include "checks/ignoring.h"
#include "checks/known_problems.h"
#include "features/problems/check_commands.h"
#include "page/progress_dialog.h"
#include "publish/checked_pages.h"

#include <set>

namespace diglot {
namespace {

void fixGroup(Workbench& window, const QList<LocatedProblem>& problems) {
    using Kept = std::tuple<QString, QString, QString>;
    // A fix moves the problems after it, so they are known by their words and not by their places.
    const auto keyOf = [](const LocatedProblem& each) {
        return Kept(each.path, each.problem.rule, each.problem.message);
    };
    std::set<Kept> wanted;
    QSet<QString> paths;
    for (const LocatedProblem& each : problems) {
        wanted.insert(keyOf(each));
        paths.insert(each.path);
    }
    const Checker checker = window.workspace()->checker();
    Result<WorkspaceEdit> edit;
    const auto fix = [&](const Progress& progress) {
        QList<Page> pages = pagesToCheck(checker.project, {});
        // A docstring or an included file may belong to any page.
        if (std::ranges::all_of(
                paths, [&](const QString& path) { return checker.project.pages.facts.contains(path); }))
            pages.removeIf([&paths](const Page& page) {
                return !paths.contains(page.files.chinese) && !paths.contains(page.files.english);
            });
        const auto keepWanted = [&](QList<LocatedProblem>& found) {
            found.removeIf([&](const LocatedProblem& each) { return !wanted.contains(keyOf(each)); });
        };
        edit = fixAll(checker, pages, keepWanted, progress);
    };
    if (isProjectRead(window) && runWithProgress(window.widget(), Tr::tr("Working out the fixes…"), fix))
        confirmAndApply(window, edit, Tr::tr("Fix All"));
}

// The list may be older than the text, so the problem is found again in its page as that is now.
void fixOne(Workbench& window, const LocatedProblem& listed, QPoint place) {
    window.tabs().openProblem(listed);
    window.panel<ProblemsPanel>().setFocus();
    whenExamined(window, [&window, listed, place](const PageReport& report) {
        QList<LocatedProblem> same = report.findings.problems;
        same.removeIf([&listed](const LocatedProblem& each) {
            return each.path != listed.path || each.problem.message != listed.problem.message ||
                   each.problem.fixes.isEmpty();
        });
        if (same.isEmpty())
            return window.say(Tr::tr("That problem is no longer there."));
        const Problem problem = std::ranges::min(same, {}, [&listed](const LocatedProblem& each) {
                                    return std::abs(each.fileRange.begin - listed.fileRange.begin);
                                }).problem;
        if (problem.fixes.size() == 1)
            applyEdit(window, editOfFix(window.workspace()->snapshot(), problem, problem.fixes.first()));
        else
            showFixes(window, {problem}, place);
    });
}

// Settings count only once they are on disk.
void saveFile(Workbench& window, const QString& path) {
    Buffers buffers = window.workspace()->modifiedBuffers();
    buffers.removeIf([&path](const auto& buffer) { return buffer->path() != path; });
    saveBuffers(window.widget(), buffers);
}

} // namespace

void fixChosen(Workbench& window, const ProblemChoice& choice, QPoint place) {
    if (choice.isGroup)
        fixGroup(window, choice.problems);
    else
        fixOne(window, choice.problems.first(), place);
}

void ignoreChosen(Workbench& window, const ProblemChoice& choice) {
    const Project project = window.workspace()->snapshot();
    if (!choice.wholeRule.isEmpty()) {
        if (confirmAndApply(window, ignoredInProject(project.files, choice.wholeRule), Tr::tr("Ignore"),
                            Tr::tr("This turns the rule off for the whole project.")))
            saveFile(window, configFileName);
        return;
    }
    confirmAndApply(
        window, ignoredInFiles(project, choice.problems), Tr::tr("Ignore"),
        Tr::tr("A comment silences the rule in the whole of each file. Problems in docstrings stay."));
}

void acceptChosen(Workbench& window, const ProblemChoice& choice) {
    QList<LocatedProblem> problems = choice.problems;
    problems.removeIf([](const LocatedProblem& each) {
        return each.problem.document.isEmpty() || each.problem.rule == mergeConflictRule;
    });
    if (!applyEdit(window, KnownProblems(problems).addedTo(window.workspace()->snapshot().files)))
        return;
    saveFile(window, baselineFileName);
    window.say(Tr::tr("Problems accepted in %1: %2. Each comes back when its line is edited.")
                   .arg(baselineFileName)
                   .arg(problems.size()));
}

} // namespace diglot
