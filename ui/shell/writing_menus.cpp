#include "shell/writing_menus.h"

#include "assist/inline_marks.h"
#include "assist/line_editing.h"
#include "assist/rewrapping.h"
#include "assist/table_editing.h"
#include "assist/title_editing.h"
#include "editor/extra_cursors.h"
#include "editor/folding.h"
#include "shell/keyboard_travel.h"
#include "shell/label_commands.h"
#include "shell/menu_builder.h"
#include "shell/navigation.h"
#include "shell/palette.h"

#include <QMenu>

namespace diglot {
namespace {

// `attempt` returns whether there was anything to do.
void addAttempt(MenuBuilder& menus, const QString& text, const QString& keys,
                const std::function<bool(DocumentEditor&)>& attempt) {
    menus.add(text, keys, Needs::Page, [attempt](MainWindow& window) {
        if (DocumentEditor* editor = window.activeEditor(); !editor || !attempt(*editor))
            window.say(Tr::tr("That cannot be done at the cursor."));
    });
}

} // namespace

void addCursorCommands(MenuBuilder& menus) {
    addAttempt(menus, Tr::tr("Add Cursor Above"), "Alt+Shift+Up",
               [](DocumentEditor& editor) { return editor.extraCursors().addOnNextLine(false); });
    addAttempt(menus, Tr::tr("Add Cursor Below"), "Alt+Shift+Down",
               [](DocumentEditor& editor) { return editor.extraCursors().addOnNextLine(true); });
    addAttempt(menus, Tr::tr("Select Next Occurrence"), "Alt+J",
               [](DocumentEditor& editor) { return editor.extraCursors().addNextOccurrence(); });
}

void addFoldingCommands(MenuBuilder& menus) {
    const auto add = [&menus](const QString& text, const QString& keys, bool (Folding::*command)()) {
        addAttempt(menus, text, keys,
                   [command](DocumentEditor& editor) { return (editor.folding().*command)(); });
    };
    add(Tr::tr("&Fold"), "Ctrl+-", &Folding::closeAtCursor);
    add(Tr::tr("&Unfold"), "Ctrl+=", &Folding::openAtCursor);
    add(Tr::tr("Fold All"), "Ctrl+Alt+-", &Folding::closeAll);
    add(Tr::tr("Unfold All"), "Ctrl+Alt+=", &Folding::openAll);
}

void addFormatMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("F&ormat"));
    const auto add = [&menus](const QString& text, const QString& keys, auto command, auto... arguments) {
        menus.add(text, keys, Needs::Page, [=](MainWindow& window) {
            DocumentEditor* editor = window.activeEditor();
            const MaybeRewrite rewrite = editor ? command(editor->site(), arguments...) : MaybeRewrite();
            const bool isHandled = editor && editor->rewrite(rewrite);
            window.say(!isHandled ? Tr::tr("That cannot be done at the cursor.")
                       : rewrite  ? rewrite->remark
                                  : rewrite.refusal);
        });
    };
    add(Tr::tr("&Bold"), "Ctrl+B", toggledMark, InlineMark::Bold);
    add(Tr::tr("&Italic"), "Ctrl+I", toggledMark, InlineMark::Italic);
    add(Tr::tr("&Code"), "Ctrl+`", toggledMark, InlineMark::Code);
    add(Tr::tr("&Link"), "Ctrl+L", toggledMark, InlineMark::Link);
    menus.menu->addSeparator();
    add(Tr::tr("&Promote Section"), "Ctrl+[", shiftedSection, false);
    add(Tr::tr("&Demote Section"), "Ctrl+]", shiftedSection, true);
    add(Tr::tr("Re-&wrap Paragraph"), "Alt+Q", rewrappedParagraph, paragraphWidth);
    menus.menu->addSeparator();
    add(Tr::tr("Move Lines Up"), "Alt+Up", movedLines, false);
    add(Tr::tr("Move Lines Down"), "Alt+Down", movedLines, true);
    add(Tr::tr("Duplicate Lines"), "Ctrl+D", duplicatedLines);
    add(Tr::tr("Toggle Comment"), "Ctrl+/", toggledComment);
    menus.menu->addSeparator();
    add(Tr::tr("Add Table Row"), {}, editedTable, TableStep::AddRow);
    add(Tr::tr("Remove Table Row"), {}, editedTable, TableStep::RemoveRow);
    add(Tr::tr("Add Table Column"), {}, editedTable, TableStep::AddColumn);
    add(Tr::tr("Remove Table Column"), {}, editedTable, TableStep::RemoveColumn);
}

void addGoMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Go"));
    menus.add(Tr::tr("Go to &Anything…"), "Ctrl+Shift+P", Needs::Nothing,
              [](MainWindow& window) { showPalette(window); });
    menus.add(Tr::tr("&Outline…"), "Ctrl+T", Needs::Page,
              [](MainWindow& window) { showPalette(window, "@"); });
    menus.menu->addSeparator();
    menus.add(Tr::tr("Next &Problem"), "F4", Needs::Page, goToNextProblem);
    menus.add(Tr::tr("&Next Panel"), "Shift+F6", Needs::Project, focusNextPart);
    menus.menu->addSeparator();
    menus.add(Tr::tr("Go to &Definition"), "F12", Needs::Page, goToDefinition);
    menus.add(Tr::tr("Find &References to Label"), "Shift+F12", Needs::Page, findReferences);
    menus.add(Tr::tr("&Back"), "Alt+Left", Needs::Project,
              [](MainWindow& window) { retraceJump(window, true); });
    menus.add(Tr::tr("&Forward"), "Alt+Right", Needs::Project,
              [](MainWindow& window) { retraceJump(window, false); });
}

} // namespace diglot
