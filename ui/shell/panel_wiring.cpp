#include "shell/panel_wiring.h"

#include "features/git/changes_panel.h"
#include "features/git/line_changes.h"
#include "features/problems/conflict_commands.h"
#include "features/problems/triage_commands.h"
#include "features/review/review_commands.h"
#include "features/translating/block_commands.h"
#include "features/translating/memory_commands.h"
#include "look/controls.h"
#include "page/spelling_marks.h"
#include "panels/comments_panel.h"
#include "panels/coverage_panel.h"
#include "panels/problems_panel.h"
#include "panels/recent_changes_panel.h"
#include "panels/translation_panel.h"
#include "shell/main_window.h"
#include "shell/side_bar.h"
#include "workbench/command_registry.h"

#include <QLayout>
#include <QToolButton>

namespace diglot {

void wirePanels(MainWindow& window) {
    PageTabs* tabs = &window.tabs();
    PageView* view = &tabs->view();
    ProblemsPanel* problems = &window.problems();
    auto* comments = window.findChild<CommentsPanel*>();
    auto* translation = window.findChild<TranslationPanel*>();
    auto* coverage = window.findChild<CoveragePanel*>();
    auto* recent = window.findChild<RecentChangesPanel*>();
    const auto connect = [&window](auto* sender, auto signal, auto act,
                                   Qt::ConnectionType type = Qt::AutoConnection) {
        QObject::connect(sender, signal, &window, act, type);
    };

    translation->setCommands([&window](const QString& id) { return window.commands().action(id); });
    translation->offer(window.commands().action("go.next-to-translate"), Tr::tr("Next"));
    translation->offer(window.commands().action("page.confirm"), Tr::tr("Confirm"));
    for (const char* id : {"draft.page", "page.mark-in-step"})
        translation->offer(window.commands().action(id));
    window.review().layout()->addWidget(newActionButton(window.commands().action("review.meaning")));
    recent->offer(window.commands().action("review.changes"), Tr::tr("History…"));
    window.panel<ChangesPanel>().addBranchRow();

    wireConflictNotices(window);
    connect(&view->examiner(), &PageExaminer::examined, [=, &window] {
        const PageReport& report = view->examiner().report();
        problems->setPageProblems(report.findings.problems, report.unaccepted);
        recent->setPage(window.workspace(), report.reading.page);
        comments->setThreads(report.threads);
        window.review().setChecklist(report.checklist);
        translation->setReport(report);
        translation->setCaret(caretOf(window));
    });
    connect(view, &PageView::cursorMoved, [=, &window] {
        translation->setCaret(caretOf(window));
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
        [tabs, problems](const LocatedProblem& problem, bool keepsFocus) {
            tabs->openProblem(problem);
            if (keepsFocus)
                problems->setFocus();
        },
        Qt::QueuedConnection);
    connect(problems, &ProblemsPanel::fixRequested,
            [&window](const ProblemChoice& choice, QPoint place) { fixChosen(window, choice, place); });
    connect(problems, &ProblemsPanel::ignoreRequested,
            [&window](const ProblemChoice& choice) { ignoreChosen(window, choice); });
    connect(problems, &ProblemsPanel::acceptRequested,
            [&window](const ProblemChoice& choice) { acceptChosen(window, choice); });
    connect(problems, &ProblemsPanel::outcomeShown, [&window] { window.showPanel("problems"); });
    // With no page open, its problems would be an empty list.
    connect(&window.sideBar(), &SideBar::shownChanged, [tabs, problems] {
        if (problems->isVisible() && !tabs->current() && problems->listed().isEmpty())
            problems->showProject();
    });
    connect(view, &PageView::changeClicked, [&window] { showChangeAtCursor(window); });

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

    connect(translation, &TranslationPanel::matchChosen,
            [&window](const QString& words) { useTranslation(window, words); });

    connect(coverage, &CoveragePanel::docstringActivated, [tabs](const DocumentId& id) { tabs->open(id); });
}

} // namespace diglot
