#include "shell/context_menus.h"

#include "assist/navigation/link_targets.h"
#include "assist/renaming/name_uses.h"
#include "features/problems/check_commands.h"
#include "features/projects/project_commands.h"
#include "features/review/review_commands.h"
#include "markup/syntax/table_source.h"
#include "panels/review_look.h"
#include "shell/main_window.h"
#include "workbench/command_registry.h"

#include <QMenu>

namespace diglot {
namespace {

QMenu* newMenu(Workbench& window) {
    auto* menu = new QMenu(window.widget());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QStringList onlyIf(bool applies, const QStringList& ids) {
    return applies ? ids : QStringList();
}

QList<QStringList> commandsAtCursor(Workbench& window) {
    const DocumentEditor& editor = *window.activeEditor();
    const Project project = window.workspace()->snapshot();
    const TextSite site = editor.site();
    const BlockAt block = window.tabs().view().blockAtCursor();
    const bool isSelected = !site.selection.isEmpty();
    const bool isWritable = site.isMarkup() && !editor.isReadOnly();
    const auto table = isWritable && site.id.original.isEmpty()
                           ? TableSource::at(site.parsed(), site.selection.begin)
                           : std::nullopt;
    const bool isTranslation = !site.id.original.isEmpty();
    const bool isEmptyLine = editor.textCursor().block().text().trimmed().isEmpty();
    return {
        onlyIf(isSelected && !editor.isReadOnly(), {"edit.cut"}) + onlyIf(isSelected, {"edit.copy"}) +
            onlyIf(!editor.isReadOnly(), {"edit.paste"}),
        onlyIf(isSelected && isWritable, {"format.bold", "format.code", "format.link"}) +
            onlyIf(isSelected, {"find.in-project", "memory.look-up", "glossary.add"}) +
            onlyIf(isWritable && !isTranslation && isEmptyLine, {"insert.table", "insert.image"}),
        onlyIf(linkTargetAt(editor.siteIn(project)).has_value(), {"go.definition"}) +
            onlyIf(!labelAt(project, site.parsed(), site.selection.begin).isEmpty(),
                   {"go.references", "rename.label"}),
        onlyIf(table && table->isDrawn(),
               {"table.add-row", "table.remove-row", "table.add-column", "table.remove-column"}) +
            onlyIf(isWritable && !isTranslation && site.parsed().nodeAt(site.selection.begin, {Kind::Title}),
                   {"section.promote", "section.demote"}),
        onlyIf(bool(block), {"go.counterpart"}) +
            onlyIf(block && block.part->lacksCounterpart(block.language, block.block), {"page.copy-block"}) +
            onlyIf(isTranslation, {"page.confirm"}) +
            onlyIf(!isTranslation && (site.id.part || !window.tabs().current()->page().entries.isEmpty()),
                   {"sync.entry"}),
        onlyIf(editor.marginsOn(editor.textCursor().block()).contains(DocumentEditor::Margin::Uncommitted),
               {"git.show-change", "git.revert-change"}) +
            onlyIf(window.tabs().current()->isInProject(), {"review.comment"})};
}

// One page is opened first, so that the commands of the menus, with their keys, are about it.
void showPagesMenu(Workbench& window, const QList<Page>& pages, QPoint place) {
    QMenu* menu = newMenu(window);
    if (pages.size() == 1) {
        window.tabs().openPage(pages.first().key());
        window.commands().addTo(
            *menu, {onlyIf(pages.first().isEditable(), {"page.new", "rename.page"}) +
                        onlyIf(window.commands().action("page.create-counterpart")->isEnabled(),
                               {"page.create-counterpart"}),
                    onlyIf(pages.first().isEditable(),
                           {"review.submit", "review.approve", "review.changes", "review.commit"}),
                    {"page.copy-path"}});
    } else {
        menu->addSection(Tr::tr("Pages: %1").arg(pages.size()));
        for (const auto action : {ReviewAction::Submit, ReviewAction::Approve})
            menu->addAction(reviewActionLabel(action),
                            [&window, pages, action] { reviewPages(window, pages, action); });
        menu->addAction(Tr::tr("Commit…"), [&window, pages] { commitPages(window, pages); });
        menu->addAction(Tr::tr("Export…"), [&window, pages] { showExport(window, pages); });
    }
    menu->popup(place);
}

} // namespace

void wireContextMenus(MainWindow& window) {
    PageView* view = &window.tabs().view();
    QObject::connect(view, &PageView::menuRequested, &window,
                     [&window](QPoint place) { showEditorMenu(window, commandsAtCursor(window), place); });
    QObject::connect(
        view, &PageView::previewMenuRequested, &window, [&window](const PreviewView& preview, QPoint place) {
            QMenu* menu = newMenu(window);
            menu->addActions(preview.copyActions());
            window.commands().addTo(*menu, {{"review.comment"}, {"layout.both", "view.remote-images"}});
            menu->popup(place);
        });
    QObject::connect(&window.tabs(), &PageTabs::menuRequested, &window, [&window](QPoint place) {
        QMenu* menu = newMenu(window);
        window.commands().addTo(*menu, {{"file.close", "file.close-others", "file.reopen"},
                                        {"file.save", "rename.page"},
                                        {"page.reveal", "page.copy-path"}});
        menu->popup(place);
    });
    QObject::connect(
        &window.pages(), &PagesPanel::menuRequested, &window,
        [&window](const QList<Page>& pages, QPoint place) { showPagesMenu(window, pages, place); });
}

} // namespace diglot
