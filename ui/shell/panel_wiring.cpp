#include "shell/panel_wiring.h"

#include "features/problems/check_commands.h"
#include "features/problems/conflict_commands.h"
#include "features/review/review_commands.h"
#include "page/spelling_marks.h"
#include "panels/comments_panel.h"
#include "panels/coverage_panel.h"
#include "panels/problems_panel.h"
#include "panels/translation_panel.h"
#include "shell/main_window.h"

#include <QDockWidget>

namespace diglot {

void wirePanels(MainWindow& window) {
    PageTabs* tabs = &window.tabs();
    PageView* view = &tabs->view();
    ProblemsPanel* problems = &window.problems();
    auto* comments = window.findChild<CommentsPanel*>();
    auto* translation = window.findChild<TranslationPanel*>();
    auto* coverage = window.findChild<CoveragePanel*>();
    const auto connect = [&window](auto* sender, auto signal, auto act,
                                   Qt::ConnectionType type = Qt::AutoConnection) {
        QObject::connect(sender, signal, &window, act, type);
    };

    wireConflictNotices(window);
    connect(&view->examiner(), &PageExaminer::examined, [=, &window] {
        const PageReport& report = view->examiner().report();
        problems->setPageProblems(report.findings.problems);
        comments->setThreads(report.threads);
        window.review().setChecklist(report.checklist);
        translation->showBlock(report, view->blockAtCursor());
    });
    connect(view, &PageView::cursorMoved, [=, &window] {
        translation->showBlock(view->examiner().report(), view->blockAtCursor());
        if (const DocumentEditor* editor = window.activeEditor())
            comments->followCursor(editor->source().id(), editor->textCursor().position());
    });
    connect(&view->spelling(), &SpellingMarks::failed, [&window](const QString& message) {
        window.say(Tr::tr("Spelling is not checked. %1").arg(message));
    });
    connect(&window.pages(), &PagesPanel::pageActivated, [tabs](const QString& key) { tabs->openPage(key); });
    connect(&window.review(), &ReviewPanel::requested, [tabs, &window](ReviewAction action) {
        reviewPages(window, {tabs->current()->page()}, action, window.review().ticked());
    });

    connect(
        problems, &ProblemsPanel::problemActivated,
        [tabs](const LocatedProblem& problem) { tabs->openProblem(problem); }, Qt::QueuedConnection);
    connect(problems, &ProblemsPanel::fixRequested,
            [&window](const Problem& problem, QPoint place) { showFixes(window, {problem}, place); });
    connect(problems, &ProblemsPanel::fixAllRequested, [problems, &window] {
        fixAllIn(window, problems->showsProject() ? Extent::Project : Extent::Page);
    });

    connect(comments, &CommentsPanel::threadActivated, [tabs](const CommentThread& thread) {
        if (thread.place)
            tabs->openProblem({{{}, {}, thread.document, thread.place->range}});
    });
    connect(comments, &CommentsPanel::replyRequested,
            [&window](const CommentThread& thread) { replyTo(window, thread); });
    connect(comments, &CommentsPanel::resolveRequested,
            [&window](const CommentThread& thread) { toggleResolved(window, thread); });
    connect(comments, &CommentsPanel::suggestionAccepted,
            [&window](const CommentThread& thread) { acceptSuggestion(window, thread); });

    connect(translation, &TranslationPanel::inStepRequested, [&window] { markInStep(window); });
    connect(translation, &TranslationPanel::changesRequested, [view, &window](const Changes& changes) {
        if (view->examiner().isCurrent())
            applyVerified(window, changes);
    });

    connect(coverage, &CoveragePanel::docstringActivated, [tabs](const DocumentId& id) { tabs->open(id); });
    connect(static_cast<QDockWidget*>(coverage->parentWidget()), &QDockWidget::visibilityChanged,
            [coverage](bool isInView) { coverage->setInView(isInView); });
}

} // namespace diglot
