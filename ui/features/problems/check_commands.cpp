#include "features/problems/check_commands.h"

#include "assist/copying/counterpart_text.h"
#include "checks/conflicts/merge_conflicts.h"
#include "checks/fixing/fixing.h"
#include "checks/link_checker.h"
#include "page/progress_dialog.h"
#include "page/prompts.h"
#include "page/spelling_marks.h"
#include "panels/pages_panel.h"
#include "panels/problems_panel.h"
#include "publish/checked_pages.h"
#include "resolve/documents.h"
#include "workbench/command_registry.h"

#include <QMenu>

namespace diglot {
namespace {

// A fix is against the text that was examined, so any edit closes the menu.
QMenu* newFixMenu(Workbench& window, const QList<Problem>& problems) {
    auto* menu = new QMenu(window.widget());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(window.workspace(), &Workspace::edited, menu, &QMenu::close, Qt::QueuedConnection);
    QList<Fix> offered;
    for (const Problem& problem : window.tabs().view().examiner().isCurrent() ? problems : QList<Problem>()) {
        for (const Fix& fix : problem.fixes) {
            if (!offered.contains(fix))
                menu->addAction(QString(offered.emplace_back(fix).title).replace("&", "&&"), window.widget(),
                                [&window, problem, fix] {
                                    applyEdit(window,
                                              editOfFix(window.workspace()->snapshot(), problem, fix));
                                });
        }
    }
    return menu;
}

QMenu* newMenuAtCursor(Workbench& window, DocumentEditor& editor) {
    QMenu* menu = newFixMenu(window, editor.problemsAtCursor());
    window.tabs().view().spelling().offerCorrections(editor, *menu);
    return menu;
}

void popUpFixes(Workbench& window, QMenu* menu, QPoint place) {
    if (menu->isEmpty()) {
        delete menu;
        return window.say(Tr::tr("There is no fix for anything here."));
    }
    menu->popup(place);
    menu->setActiveAction(menu->actions().first());
}

QList<Page> pagesIn(Workbench& window, const Project& project, Extent extent) {
    return extent == Extent::Project ? pagesToCheck(project, {}) : QList{window.tabs().current()->page()};
}

// In the Chinese file, then in the English ones. A catalogue's entries need not be in the order of its page.
auto orderOf(const PageReport& report, const DocumentId& id, Index inText, Index inFile) {
    return std::tuple(id.path != report.reading.page.files.chinese, id.path,
                      id.original.isEmpty() ? inFile : inText);
}

auto orderOf(const PageReport& report, const LocatedProblem& located) {
    return orderOf(report, located.problem.document, located.problem.range.begin, located.fileRange.begin);
}

QList<LocatedProblem> thingsToTranslate(const PageReport& report) {
    QList<LocatedProblem> things = report.findings.problems;
    things.removeIf([](const LocatedProblem& each) {
        return each.problem.rule != u"stale-translation" && each.problem.rule != u"untranslated";
    });
    std::ranges::sort(things, {}, [&report](const LocatedProblem& each) { return orderOf(report, each); });
    return things;
}

void goToNextPageToTranslate(Workbench& window) {
    const Workspace& workspace = *window.workspace();
    const QList<Page>& pages = workspace.project().pages.all;
    const QString current = window.tabs().current() ? window.tabs().current()->page().key() : QString();
    const Index start = std::ranges::upper_bound(pages, current, {}, &Page::key) - pages.begin();
    for (Index step = 0; step < pages.size(); ++step) {
        const Page& page = pages[(start + step) % pages.size()];
        if (!page.isEditable() ||
            !window.panel<PagesPanel>().isToBeTranslated(workspace.statusOf(page).translation))
            continue;
        window.tabs().openPage(page.key());
        return whenExamined(window, [&window](const PageReport& report) {
            if (const auto things = thingsToTranslate(report); !things.isEmpty())
                window.tabs().openProblem(things.first());
        });
    }
    window.say(Tr::tr("Nothing is missing, untranslated or behind."));
}

} // namespace

void showFixes(Workbench& window, const QList<Problem>& problems, QPoint place) {
    popUpFixes(window, newFixMenu(window, problems), place);
}

void showQuickFixes(Workbench& window) {
    whenExamined(window, [&window](const PageReport&) {
        if (DocumentEditor* editor = window.activeEditor())
            popUpFixes(window, newMenuAtCursor(window, *editor),
                       editor->viewport()->mapToGlobal(editor->cursorRect().bottomLeft()));
    });
}

void showEditorMenu(Workbench& window, const QList<QStringList>& groups, QPoint place) {
    QMenu* menu = newMenuAtCursor(window, *window.activeEditor());
    window.commands().addTo(*menu, groups);
    menu->popup(place);
}

void fixAllIn(Workbench& window, Extent extent) {
    const Checker checker = window.workspace()->checker();
    const QList<Page> page =
        extent == Extent::Page ? pagesIn(window, checker.project, extent) : QList<Page>();
    Result<WorkspaceEdit> changes;
    QStringList conflicts;
    const auto fix = [&](const Progress& progress) {
        const QList<Page> pages = page.isEmpty() ? pagesToCheck(checker.project, {}) : page;
        const auto noteConflicts = [&conflicts](QList<LocatedProblem>& problems) {
            conflicts += unfixedFiles(problems);
        };
        changes = fixAll(checker, pages, noteConflicts, progress);
    };
    if (!isProjectRead(window) || !runWithProgress(window.widget(), Tr::tr("Working out the fixes…"), fix))
        return;
    if (!conflicts.isEmpty())
        showFailure(window.widget(), Tr::tr("Some pages cannot be fixed."),
                    {{}, conflicts.mid(0, 10).join(u'\n')});
    confirmAndApply(window, changes, Tr::tr("Fix All"));
}

void checkLinksIn(Workbench& window, Extent extent) {
    const Project project = window.workspace()->snapshot();
    const QList<Page> pages = extent == Extent::Page ? pagesIn(window, project, extent) : project.pages.all;
    QList<LocatedProblem> links;
    runWithProgress(window.widget(), Tr::tr("Asking the web for each link…"),
                    [&](const Progress& progress) { links = checkExternalLinks(project, pages, progress); });
    window.panel<ProblemsPanel>().showOutcome(Tr::tr("Web links"), links);
    window.say(Tr::tr("Links checked: %1.").arg(links.size()));
}

void insertCounterpart(Workbench& window) {
    whenExamined(window, [&window](const PageReport&) {
        const PageView& view = window.tabs().view();
        const BlockAt block = view.blockAtCursor();
        if (!block || block.part->linkOf(block.language, block.block) ||
            block.part->blocks[block.language][block.block].type == Block::Signature)
            return window.say(Tr::tr("Put the cursor in a block that has no counterpart."));
        const Project project = window.workspace()->snapshot();
        const auto changes = insertedCounterpart(project, view.examiner().report().reading, block);
        applyEdit(window, changes ? workspaceEditOf(project, *changes) : changes.failure());
    });
}

void goToNextToTranslate(Workbench& window) {
    if (!window.activeEditor())
        return goToNextPageToTranslate(window);
    whenExamined(window, [&window](const PageReport& report) {
        const DocumentEditor* editor = window.activeEditor();
        const Index cursor = editor ? editor->textCursor().selectionStart() : 0;
        const auto here =
            editor ? orderOf(report, editor->source().id(), cursor, editor->source().fileOffset(cursor))
                   : orderOf(report, {}, 0, 0);
        for (const LocatedProblem& thing : thingsToTranslate(report)) {
            // From the original of a catalogue's page all is still ahead, and so is a message not yet
            // selected.
            const bool isMessage = editor && !thing.problem.document.original.isEmpty();
            const bool isAhead =
                isMessage && (editor->source().id().original.isEmpty() ||
                              (orderOf(report, thing) == here && thing.problem.rule == u"untranslated" &&
                               !editor->textCursor().hasSelection()));
            if (orderOf(report, thing) > here || isAhead)
                return window.tabs().openProblem(thing);
        }
        goToNextPageToTranslate(window);
    });
}

} // namespace diglot
