#include "features/review/review_commands.h"

#include "checks/conflicts/merge_conflicts.h"
#include "features/catalogues/catalogue_commands.h"
#include "features/projects/project_commands.h"
#include "features/review/changes_dialog.h"
#include "features/review/review_prompts.h"
#include "page/progress_dialog.h"
#include "page/prompts.h"
#include "panels/dashboard.h"
#include "panels/review_look.h"
#include "project/settings/permissions.h"
#include "review/committing.h"
#include "review/summary.h"
#include "text/line_index.h"

#include <QApplication>
#include <QClipboard>

namespace diglot {
namespace {

void record(Workbench& window, const ReviewEvent& event) {
    const OpenPage* page = window.tabs().current();
    const auto recorded =
        page->isInProject()
            ? window.workspace()->review(page->page(), event)
            : Failure{page->page().key(),
                      Tr::tr("This is not a page of the project, nor the docstring of an entry on one.")};
    if (!recorded)
        showFailure(window.widget(), Tr::tr("Could not record the review."), recorded.failure());
}

// Another tab may hold unsaved text that a page shows, such as a docstring, so all files count.
bool saveForReview(Workbench& window) {
    return confirmSavingFirst(window.widget(), window.workspace()->modifiedBuffers(),
                              Tr::tr("A review is of the saved files. Save your changes first?"));
}

void commentOn(Workbench& window, const DocumentId& document, const QString& text, Range range) {
    whenExamined(window, [&window, document, text, range](const PageReport& report) {
        // The range is of the text at the time of asking.
        if (std::ranges::any_of(report.reading.documents(), [&](const Reading* each) {
                return each->id == document && each->text != text;
            }))
            return window.say(Tr::tr("The text has changed meanwhile. Select it again."));
        const auto anchor = anchorIn(report.reading, document, range);
        if (auto event = askForComment(window.widget(), anchor ? anchor->quote : QString())) {
            event->anchor = anchor;
            record(window, *event);
        }
    });
}

} // namespace

void reviewPages(Workbench& window, const QList<Page>& pages, ReviewAction action,
                 const QStringList& ticked) {
    const bool approves = action == ReviewAction::Approve;
    if ((approves || action == ReviewAction::Submit) && !saveForReview(window))
        return;
    const Project project = window.workspace()->project();
    QStringList objections;
    QSet<QString> objected;
    const auto object = [&](const Progress& progress) {
        for (Index at = 0; at < pages.size() && progress(at, pages.size()); ++at) {
            // No reason is asked for a page that will be refused in any case.
            if (!requireNoConflict(project, pages[at]))
                continue;
            for (const QString& objection : objectionsTo(project, pages[at])) {
                objections.append(pages.size() > 1 && !objection.startsWith(pages[at].key())
                                      ? pages[at].key() + ": " + objection
                                      : objection);
                objected.insert(pages[at].key());
            }
        }
    };
    if (approves && !runWithProgress(window.widget(), Tr::tr("Checking the pages…"), object))
        return;
    const QString reason = objections.isEmpty() ? QString() : askForReason(window.widget(), objections);
    const auto allTicked = approves && pages.size() > 1 ? askForTicks(window.widget(), project) : ticked;
    if ((!objections.isEmpty() && reason.isEmpty()) || !allTicked)
        return;
    QStringList causes;
    runWithProgress(window.widget(), Tr::tr("Recording the review…"), [&](const Progress& progress) {
        for (Index at = 0; at < pages.size() && progress(at, pages.size()); ++at) {
            const ReviewEvent event{action,
                                    {},
                                    {},
                                    {},
                                    {},
                                    objected.contains(pages[at].key()) ? reason : QString(),
                                    approves ? *allTicked : QStringList()};
            if (const auto recorded = recordAsWriter(project, pages[at], event); !recorded)
                causes.append(recorded.failure().message());
        }
    });
    window.workspace()->refresh();
    if (!causes.isEmpty())
        showFailure(window.widget(), Tr::tr("Could not record the review."),
                    {{}, causes.mid(0, 10).join(u'\n')});
}

void markInStep(Workbench& window) {
    // A catalogue has its own mark of what is behind.
    if (window.tabs().current()->page().kind == Page::Catalogue)
        confirmFuzzyMessages(window);
    else if (saveForReview(window))
        record(window, {ReviewAction::MarkInStep});
}

void addComment(Workbench& window) {
    window.tabs().view().findSelection([&window](const Document& source, Range range) {
        commentOn(window, source.id(), source.text(),
                  range.isEmpty() ? lineAt(source.text(), range.begin) : range);
    });
}

void replyTo(Workbench& window, const CommentThread& thread) {
    if (auto event = askForComment(window.widget(),
                                   thread.first().anchor ? thread.first().anchor->quote : QString())) {
        event->thread = thread.id;
        record(window, *event);
    }
}

void toggleResolved(Workbench& window, const CommentThread& thread) {
    ReviewEvent event{thread.isResolved ? ReviewAction::Reopen : ReviewAction::Resolve};
    event.thread = thread.id;
    record(window, event);
}

void acceptSuggestion(Workbench& window, const CommentThread& thread) {
    whenExamined(window, [&window, id = thread.id](const PageReport& report) {
        const auto now = std::ranges::find(report.threads, id, &CommentThread::id);
        if (now != report.threads.end() && !now->suggestedChanges().isEmpty() &&
            applyChanges(window, now->suggestedChanges()))
            toggleResolved(window, *now);
    });
}

void showChanges(Workbench& window) {
    ChangesDialog(window.workspace()->snapshot(), window.tabs().current()->page(), window.widget()).exec();
}

void showDashboard(Workbench& window) {
    delete window.widget()->findChild<Dashboard*>();
    auto* dashboard = new Dashboard(*window.workspace(), window.widget());
    dashboard->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto action :
         {ReviewAction::Submit, ReviewAction::Approve, ReviewAction::RequestChanges, ReviewAction::Reset})
        dashboard->offer(reviewActionLabel(action),
                         [&window, action](const QList<Page>& pages) { reviewPages(window, pages, action); });
    dashboard->offer(Tr::tr("Commit…"), [&window](const QList<Page>& pages) { commitPages(window, pages); });
    dashboard->offer(Tr::tr("Export…"), [&window](const QList<Page>& pages) { showExport(window, pages); });
    dashboard->offer(Tr::tr("Copy Review Summary"),
                     [&window](const QList<Page>& pages) { copyReviewSummary(window, pages); });
    QObject::connect(dashboard, &Dashboard::pageActivated, &window.tabs(), &PageTabs::openPage);
    dashboard->show();
}

void copyReviewSummary(Workbench& window, const QList<Page>& pages) {
    QString summary;
    if (runWithProgress(window.widget(), Tr::tr("Checking the pages…"),
                        [&, project = window.workspace()->snapshot()](const Progress&) {
                            summary = reviewSummary(project, pages);
                        })) {
        QApplication::clipboard()->setText(summary);
        window.say(Tr::tr("The summary is on the clipboard, as Markdown."));
    }
}

void commitPages(Workbench& window, const QList<Page>& pages) {
    if (!confirmSavingFirst(window.widget(), window.workspace()->modifiedBuffers(),
                            Tr::tr("A commit is of the saved files. Save your changes first?")))
        return;
    const Project project = window.workspace()->project();
    Result<QStringList> files;
    if (!runWithProgress(window.widget(), Tr::tr("Checking the pages…"),
                         [&](const Progress&) { files = uncommittedFilesOf(project, pages); }))
        return;
    if (!files)
        return showFailure(window.widget(), Tr::tr("Could not commit."), files.failure());
    if (files->isEmpty())
        return window.say(Tr::tr("There is nothing to commit."));
    const QString message =
        askForCommit(window.widget(), *files, !trustedInterpreter(project.files.root()).isEmpty());
    if (message.isEmpty())
        return;
    Result<QString> outcome;
    runWithProgress(window.widget(), Tr::tr("Committing…"), [&](const Progress& progress) {
        outcome = commitFiles(project.files.root(), *files, message, progress);
    });
    window.workspace()->refresh();
    if (outcome)
        window.say(Tr::tr("Files committed: %1.").arg(files->size()));
    else
        showFailure(window.widget(), Tr::tr("Could not commit."), outcome.failure());
}

} // namespace diglot
