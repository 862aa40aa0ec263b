#include "features/problems/check_commands.h"

#include "checks/conflicts/merge_conflicts.h"
#include "checks/fixing/fixing.h"
#include "checks/link_checker.h"
#include "page/progress_dialog.h"
#include "page/prompts.h"
#include "page/spelling_marks.h"
#include "panels/problems_panel.h"
#include "publish/checked_pages.h"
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

} // namespace diglot
