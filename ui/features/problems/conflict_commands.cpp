#include "features/problems/conflict_commands.h"

#include "checks/conflicts/merge_conflicts.h"
#include "page/conflict_notice.h"
#include "workbench/applying.h"

namespace diglot {
namespace {

ConflictNotice& conflictNoticeOf(const PageView& view, Language language) {
    return *view.pane(language).findChild<ConflictNotice*>();
}

QString pathShown(const PageView& view, Language language) {
    const DocumentEditor* editor = view.pane(language).editor();
    return editor ? editor->source().id().path : QString();
}

// A conflict in a file that neither side shows, such as an included one, goes to the active side.
void showConflicts(const PageView& view) {
    for (const Language language : bothLanguages) {
        const QString own = pathShown(view, language);
        const QString other = pathShown(view, otherLanguage(language));
        const bool isActive = &view.activePane() == &view.pane(language);
        QList<LocatedProblem> conflicts;
        std::ranges::copy_if(view.examiner().report().findings.problems, std::back_inserter(conflicts),
                             [&](const LocatedProblem& each) {
                                 return each.problem.rule == mergeConflictRule &&
                                        (each.path == own || (isActive && each.path != other));
                             });
        const DocumentEditor* editor = view.pane(language).editor();
        const Index cursor = editor ? editor->source().fileOffset(editor->textCursor().position()) : 0;
        const auto next = std::ranges::find_if(conflicts, [&](const LocatedProblem& each) {
            return each.path == own && each.fileRange.end >= cursor;
        });
        conflictNoticeOf(view, language)
            .setConflict(conflicts.isEmpty()
                             ? std::nullopt
                             : std::optional(next != conflicts.end() ? *next : conflicts.first()),
                         conflicts.size());
    }
}

// If the text has changed since the bar was drawn, the choice holds only for a conflict with the same
// versions.
void keepVersion(Workbench& window, Language language, int fix) {
    const auto seen = conflictNoticeOf(window.tabs().view(), language).conflict();
    whenExamined(window, [&window, language, fix, seen](const PageReport&) {
        const PageView& view = window.tabs().view();
        showConflicts(view);
        const auto keptText = [fix](const LocatedProblem& conflict) {
            return conflict.problem.fixes.value(fix).changes.value(conflict.path).value(0).text;
        };
        const auto now = conflictNoticeOf(view, language).conflict();
        if (!seen || !now || now->path != seen->path || fix >= now->problem.fixes.size() ||
            keptText(*now) != keptText(*seen))
            return;
        applyChanges(window, now->problem.fixes[fix].changes);
        if (DocumentEditor* editor = view.pane(language).editor())
            editor->setFocus();
    });
}

} // namespace

void showConflictIn(Workbench& window, const QString& path) {
    const Project project = window.workspace()->snapshot();
    python::Library library = project.library();
    const QList<Problem> conflicts = conflictsInFile(project, library, path);
    if (project.files.text(path))
        window.tabs().openProblem(conflicts.isEmpty() ? LocatedProblem{{}, path, 1}
                                                      : LocatedProblem{conflicts.first()});
}

void wireConflictNotices(Workbench& window) {
    PageView* view = &window.tabs().view();
    QObject::connect(&view->examiner(), &PageExaminer::examined, window.widget(),
                     [view] { showConflicts(*view); });
    QObject::connect(view, &PageView::cursorMoved, window.widget(), [view] {
        if (view->examiner().isCurrent())
            showConflicts(*view);
    });
    for (const Language language : bothLanguages) {
        ConflictNotice* notice = &conflictNoticeOf(*view, language);
        QObject::connect(notice, &ConflictNotice::chosen, window.widget(),
                         [&window, language](int fix) { keepVersion(window, language, fix); });
        QObject::connect(notice, &ConflictNotice::showRequested, window.widget(), [&window, notice] {
            if (const auto conflict = notice->conflict())
                window.tabs().openProblem(*conflict);
        });
    }
}

} // namespace diglot
