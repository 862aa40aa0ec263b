#include "shell/writing_menus.h"

#include "assist/editing/cell_editing.h"
#include "assist/editing/inline_marks.h"
#include "assist/editing/line_editing.h"
#include "assist/editing/rewrapping.h"
#include "assist/editing/table_editing.h"
#include "assist/editing/title_editing.h"
#include "editor/extra_cursors.h"
#include "editor/folding.h"
#include "features/navigation/focus_order.h"
#include "features/navigation/navigation.h"
#include "features/navigation/palette.h"
#include "features/renaming/label_commands.h"
#include "panels/problems_panel.h"
#include "shell/menu_builder.h"

#include <QMenu>

namespace diglot {
namespace {

// `attempt` returns whether there was anything to do.
void addAttempt(MenuBuilder& menus, const QString& id, const QString& text, const QString& keys,
                const std::function<bool(DocumentEditor&)>& attempt) {
    menus.add(id, text, keys, Needs::Page, [attempt](Workbench& window) {
        if (DocumentEditor* editor = window.activeEditor(); !editor || !attempt(*editor))
            window.say(Tr::tr("That cannot be done at the cursor."));
    });
}

// It adds commands that are a function of the editor's site and of further arguments.
auto rewriteAdder(MenuBuilder& menus) {
    return [&menus](const QString& id, const QString& text, const QString& keys, auto command,
                    auto... arguments) {
        menus.add(id, text, keys, Needs::Page, [=](Workbench& window) {
            DocumentEditor* editor = window.activeEditor();
            const MaybeRewrite rewrite = editor ? command(editor->site(), arguments...) : MaybeRewrite();
            const bool isHandled = editor && editor->rewrite(rewrite);
            window.say(!isHandled ? Tr::tr("That cannot be done at the cursor.")
                       : rewrite  ? rewrite->remark
                                  : rewrite.refusal);
        });
    };
}

} // namespace

void addCursorCommands(MenuBuilder& menus) {
    addAttempt(menus, "cursor.add-above", Tr::tr("Add Cursor Above"), "Alt+Shift+Up",
               [](DocumentEditor& editor) { return editor.extraCursors().addOnNextLine(false); });
    addAttempt(menus, "cursor.add-below", Tr::tr("Add Cursor Below"), "Alt+Shift+Down",
               [](DocumentEditor& editor) { return editor.extraCursors().addOnNextLine(true); });
    addAttempt(menus, "cursor.add-next-occurrence", Tr::tr("Select Next Occurrence"), "Alt+J",
               [](DocumentEditor& editor) { return editor.extraCursors().addNextOccurrence(); });
    addAttempt(menus, "selection.grow", Tr::tr("Grow the Selection"), "Alt+Shift+Right",
               &DocumentEditor::growSelection);
    addAttempt(menus, "selection.shrink", Tr::tr("Shrink the Selection"), "Alt+Shift+Left",
               &DocumentEditor::shrinkSelection);
}

void addFoldingCommands(MenuBuilder& menus) {
    const auto add = [&menus](const QString& id, const QString& text, const QString& keys,
                              bool (Folding::*command)()) {
        addAttempt(menus, id, text, keys,
                   [command](DocumentEditor& editor) { return (editor.folding().*command)(); });
    };
    add("fold.close", Tr::tr("&Fold"), "Ctrl+-", &Folding::closeAtCursor);
    add("fold.open", Tr::tr("&Unfold"), "Ctrl+=", &Folding::openAtCursor);
    add("fold.close-all", Tr::tr("Fold All"), "Ctrl+Alt+-", &Folding::closeAll);
    add("fold.open-all", Tr::tr("Unfold All"), "Ctrl+Alt+=", &Folding::openAll);
}

void addFormatMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("F&ormat"));
    const auto add = rewriteAdder(menus);
    add("format.bold", Tr::tr("&Bold"), "Ctrl+B", toggledMark, InlineMark::Bold);
    add("format.italic", Tr::tr("&Italic"), "Ctrl+I", toggledMark, InlineMark::Italic);
    add("format.code", Tr::tr("&Code"), "Ctrl+`", toggledMark, InlineMark::Code);
    add("format.link", Tr::tr("&Link"), "Ctrl+L", toggledMark, InlineMark::Link);
    menus.menu->addSeparator();
    add("section.promote", Tr::tr("&Promote Section"), "Ctrl+[", shiftedSection, false);
    add("section.demote", Tr::tr("&Demote Section"), "Ctrl+]", shiftedSection, true);
    add("format.rewrap", Tr::tr("Re-&wrap Paragraph"), "Alt+Q", rewrappedParagraph, paragraphWidth);
    menus.menu->addSeparator();
    add("lines.move-up", Tr::tr("Move Lines Up"), "Alt+Up", movedLines, false);
    add("lines.move-down", Tr::tr("Move Lines Down"), "Alt+Down", movedLines, true);
    add("lines.duplicate", Tr::tr("Duplicate Lines"), "Ctrl+D", duplicatedLines);
    add("lines.delete", Tr::tr("Delete Lines"), "Ctrl+Shift+K", deletedLines);
    add("lines.join", Tr::tr("Join Lines"), "Ctrl+Shift+J", joinedLines);
    add("lines.comment", Tr::tr("Toggle Comment"), "Ctrl+/", toggledComment);
    menus.menu->addSeparator();
    add("table.add-row", Tr::tr("Add Table Row"), {}, editedTable, TableStep::AddRow);
    add("table.remove-row", Tr::tr("Remove Table Row"), {}, editedTable, TableStep::RemoveRow);
    add("table.add-column", Tr::tr("Add Table Column"), {}, editedTable, TableStep::AddColumn);
    add("table.remove-column", Tr::tr("Remove Table Column"), {}, editedTable, TableStep::RemoveColumn);
}

void addCellMenu(MenuBuilder& menus) {
    using enum notebook::CellType;
    menus.start(Tr::tr("Ce&ll"));
    const auto add = rewriteAdder(menus);
    add("cell.add-markdown", Tr::tr("Add &Markdown Cell Below"), "Ctrl+Shift+Return", addedCell, Markdown,
        true);
    add("cell.add-code", Tr::tr("Add &Code Cell Below"), "Alt+Shift+Return", addedCell, Code, true);
    add("cell.add-markdown-above", Tr::tr("Add Markdown Cell &Above"), {}, addedCell, Markdown, false);
    add("cell.add-code-above", Tr::tr("Add Code Cell A&bove"), {}, addedCell, Code, false);
    add("cell.remove", Tr::tr("&Remove Cell"), "Ctrl+Shift+Backspace", removedCells);
    menus.menu->addSeparator();
    add("cell.move-up", Tr::tr("Move Cell &Up"), "Ctrl+Shift+Up", movedCells, false);
    add("cell.move-down", Tr::tr("Move Cell &Down"), "Ctrl+Shift+Down", movedCells, true);
    add("cell.split", Tr::tr("&Split Cell"), {}, splitCell);
    add("cell.join", Tr::tr("&Join with the Cell Above"), {}, joinedWithCellAbove);
    add("cell.select", Tr::tr("Se&lect Cell"), {}, selectedCells);
    menus.menu->addSeparator();
    add("cell.to-markdown", Tr::tr("Change to Markdown Cell"), {}, retypedCells, Markdown);
    add("cell.to-code", Tr::tr("Change to Code Cell"), {}, retypedCells, Code);
    add("cell.to-raw", Tr::tr("Change to Raw Cell"), {}, retypedCells, Raw);
    add("cell.to-rst", Tr::tr("Change to reST Cell"), {}, retypedCells, Rst);
}

void addGoMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Go"));
    menus.add("go.anything", Tr::tr("Go to &Anything…"), "Ctrl+Shift+P", Needs::Nothing,
              [](Workbench& window) { showPalette(window); });
    menus.add("go.outline", Tr::tr("&Outline…"), "Ctrl+T", Needs::Page,
              [](Workbench& window) { showPalette(window, "@"); });
    menus.add("go.line", Tr::tr("Go to &Line…"), "Ctrl+G", Needs::Page, goToLine);
    menus.menu->addSeparator();
    menus.add("go.next-problem", Tr::tr("Next &Problem"), "F4", Needs::Page, goToNextProblem);
    for (const bool forward : {true, false}) {
        menus.add(forward ? "go.next-listed" : "go.previous-listed",
                  forward ? Tr::tr("Next in the Problem List") : Tr::tr("Previous in the Problem List"),
                  forward ? "F9" : "Shift+F9", Needs::Project, [forward](Workbench& window) {
                      if (!window.panel<ProblemsPanel>().step(forward))
                          window.say(Tr::tr("The list of problems is empty."));
                  });
    }
    menus.add("go.next-panel", Tr::tr("&Next Panel"), "Shift+F6", Needs::Project, focusNextPart);
    menus.menu->addSeparator();
    menus.add("go.definition", Tr::tr("Go to &Definition"), "F12", Needs::Page, goToDefinition);
    menus.add("go.references", Tr::tr("Find &References to Label"), "Shift+F12", Needs::Page, findReferences);
    menus.add("go.back", Tr::tr("&Back"), "Alt+Left", Needs::Project,
              [](Workbench& window) { goBackOrForward(window, true); });
    menus.add("go.forward", Tr::tr("&Forward"), "Alt+Right", Needs::Project,
              [](Workbench& window) { goBackOrForward(window, false); });
}

} // namespace diglot
