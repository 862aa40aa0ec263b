#include "features/translating/block_commands.h"

#include "assist/copying/counterpart_text.h"
#include "drafting/confirming.h"
#include "features/catalogues/catalogue_commands.h"
#include "page/progress_dialog.h"
#include "panels/pages_panel.h"
#include "panels/translation_panel.h"
#include "resolve/documents.h"
#include "workbench/applying.h"

#include <QAction>

namespace diglot {
namespace {

void goToStop(Workbench& window, const Stop& stop) {
    // A file that has just been started is on show before the project knows its page.
    const OpenPage* page = window.tabs().current();
    const auto side = std::ranges::find_if(
        bothLanguages, [&](Language each) { return page && page->shown(each).id == stop.document; });
    if (side == std::end(bothLanguages))
        window.tabs().openProblem({{{}, {}, stop.document, stop.selection}});
    else
        window.tabs().view().focusLanguage(*side);
    DocumentEditor* editor = window.activeEditor();
    if (!editor)
        return;
    // All of the block should be in sight, and not just where it begins.
    const QRect room = editor->viewport()->rect();
    if (editor->cursorRect().top() > room.height() * 2 / 3)
        editor->centerCursor();
    editor->select(stop.selection);
}

// The report may not know yet of a block that has just been confirmed.
QList<Stop> stopsIn(Workbench& window, const PageReport& report, const QString& confirmedKey) {
    QList<Stop> stops = stopsOf(report.reading, report.findings.parts, workOf(window, report));
    stops.removeIf([&](const Stop& stop) {
        return stop.block && !confirmedKey.isEmpty() && stop.block->key == confirmedKey;
    });
    return stops;
}

void goToFirstStop(Workbench& window, const PageReport& report) {
    if (const QList<Stop> stops = stopsIn(window, report, {}); !stops.isEmpty())
        goToStop(window, stops.first());
}

// A new catalogue is known only after a scan, and a scan that was under way may not have seen a new file.
void enterStartedPage(Workbench& window, const OpenPage* page, int scans = 2) {
    whenExamined(window, [&window, page, scans](const PageReport& report) {
        if (window.tabs().current() != page)
            return;
        if (report.reading.page.hasBothLanguages())
            return goToFirstStop(window, report);
        if (scans > 0)
            QObject::connect(
                window.workspace(), &Workspace::scanned, window.widget(),
                [&window, page, scans] { enterStartedPage(window, page, scans - 1); },
                Qt::SingleShotConnection);
    });
}

// Round the end, so that the open page comes last. The list of pages may narrow them to one state.
QList<Page> pagesAfterCurrent(Workbench& window) {
    const Workspace& workspace = *window.workspace();
    QList<Page> pages = workspace.project().pages.all;
    const QString current = window.tabs().current() ? window.tabs().current()->page().key() : QString();
    std::ranges::rotate(pages, std::ranges::upper_bound(pages, current, {}, &Page::key));
    const PagesPanel& list = window.panel<PagesPanel>();
    if (!list.isToBeTranslated(TranslationState::Missing) || !list.isToBeTranslated(TranslationState::Stale))
        pages.removeIf(
            [&](const Page& page) { return !list.isToBeTranslated(workspace.statusOf(page).translation); });
    return pages;
}

void goToNextPageToTranslate(Workbench& window) {
    if (!isProjectRead(window))
        return;
    QString found;
    const auto search = [&found, pages = pagesAfterCurrent(window), project = window.workspace()->snapshot(),
                         surveyor = window.panel<TranslationPanel>().surveyor()](const Progress& progress) {
        python::Library library = project.library();
        for (Index at = 0; at < pages.size() && found.isEmpty() && progress(at, pages.size()); ++at)
            found = surveyor->surveyOf(project, library, pages[at]).hasWork ? pages[at].key() : QString();
    };
    if (!runWithProgress(window.widget(), Tr::tr("Looking for what is left to translate…"), search))
        return;
    if (found.isEmpty())
        return window.say(Tr::tr("Nothing is missing, behind or drafted."));
    window.tabs().openPage(found);
    whenExamined(window, std::bind_front(goToFirstStop, std::ref(window)));
}

// A page is left only once it is finished, since its earlier blocks may have been passed over.
void goOnAfterConfirming(Workbench& window, const QString& confirmedKey) {
    whenExamined(window, [&window, confirmedKey](const PageReport& report) {
        const QList<Stop> stops = stopsIn(window, report, confirmedKey);
        if (!stops.isEmpty())
            return goToStop(window,
                            stopAfter(stops, report.findings.parts, caretOf(window)).value_or(stops.first()));
        window.say(Tr::tr("Nothing is left to translate in %1.").arg(window.tabs().currentName()));
        goToNextPageToTranslate(window);
    });
}

} // namespace

Caret caretOf(Workbench& window) {
    const DocumentEditor* editor = window.tabs().current() ? window.activeEditor() : nullptr;
    if (!editor)
        return {};
    const DocumentEditor* other =
        window.tabs().view().pane(otherLanguage(window.tabs().current()->focus)).editor();
    return {editor->source().id(),
            {editor->textCursor().selectionStart(), editor->textCursor().selectionEnd()},
            other ? other->source().id() : DocumentId()};
}

PageWork workOf(Workbench& window, const PageReport& report) {
    return PageWork::of(window.workspace()->snapshot(), report.reading, report.findings.parts,
                        report.findings.staleness);
}

void goToNextToTranslate(Workbench& window) {
    if (caretOf(window).document.isEmpty())
        return goToNextPageToTranslate(window);
    whenExamined(window, [&window](const PageReport& report) {
        if (const auto stop = stopAfter(stopsIn(window, report, {}), report.findings.parts, caretOf(window)))
            goToStop(window, *stop);
        else
            goToNextPageToTranslate(window);
    });
}

void confirmBlock(Workbench& window) {
    whenExamined(window, [&window](const PageReport& report) {
        const Caret caret = caretOf(window);
        if (!caret.document.original.isEmpty()) {
            if (confirmMessages(window))
                goOnAfterConfirming(window, {});
            return;
        }
        const PageWork work = workOf(window, report);
        const PendingBlock* block = pendingAt(work, report.findings.parts, caret);
        if (block && block->range.isEmpty())
            return window.say(Tr::tr("There is no translation to confirm yet."));
        if (block &&
            !applyEdit(window, confirmedBlock(window.workspace()->snapshot(), report.reading.page, *block)))
            return;
        if (block)
            window.say(Tr::tr("The block is confirmed. Ctrl+Z undoes it."));
        else if (const auto spent = withoutSpentMarks(window.workspace()->snapshot(), report.reading);
                 spent && !spent->isEmpty())
            applyEdit(window, spent);
        goOnAfterConfirming(window, block ? block->key : QString());
    });
}

void leaveBlockAlone(Workbench& window) {
    whenExamined(window, [&window](const PageReport& report) {
        const PageWork work = workOf(window, report);
        const PendingBlock* block = pendingAt(work, report.findings.parts, caretOf(window));
        if (!block || !block->range.isEmpty() || block->part < 0 || block->passage >= 0)
            return window.say(Tr::tr("Put the cursor in a block that has no counterpart."));
        if (applyEdit(window, confirmedBlock(window.workspace()->snapshot(), report.reading.page, *block))) {
            window.say(Tr::tr("The block is confirmed. Ctrl+Z undoes it."));
            goOnAfterConfirming(window, block->key);
        }
    });
}

void insertCounterpart(Workbench& window) {
    const bool isTranslating = window.panel<TranslationPanel>().isVisible();
    if (QAction* create = window.tabs().view().createCounterpart; isTranslating && create->isEnabled()) {
        create->trigger();
        return enterStartedPage(window, window.tabs().current());
    }
    whenExamined(window, [&window, isTranslating](const PageReport& report) {
        const BlockAt block = window.tabs().view().blockAtCursor();
        if (!block || block.part->linkOf(block.language, block.block) ||
            block.part->blocks[block.language][block.block].type == Block::Signature)
            return window.say(Tr::tr("Put the cursor in a block that has no counterpart."));
        const Project project = window.workspace()->snapshot();
        const auto changes = insertedCounterpart(project, report.reading, block);
        if (applyEdit(window, changes ? workspaceEditOf(project, *changes) : changes.failure()) &&
            isTranslating)
            enterCounterpart(window);
    });
}

void enterCounterpart(Workbench& window) {
    whenExamined(window, [&window, from = caretOf(window)](const PageReport& report) {
        const Caret caret = caretOf(window);
        if (caret.document != from.document || caret.selection != from.selection)
            return;
        const PageWork work = workOf(window, report);
        if (const PendingBlock* block = pendingAt(work, report.findings.parts, caret))
            goToStop(window, stopOf(*block, report.findings.parts));
        else if (window.tabs().view().blockAtCursor())
            window.tabs().view().jumpToCounterpart();
    });
}

} // namespace diglot
