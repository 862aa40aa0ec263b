#include "shell/menus.h"

#include "editor/completion_popup.h"
#include "editor/find_bar.h"
#include "editor/snippet_assistant.h"
#include "features/api/api_commands.h"
#include "features/catalogues/catalogue_commands.h"
#include "features/drafting/draft_commands.h"
#include "features/git/changes_panel.h"
#include "features/git/git_commands.h"
#include "features/git/line_changes.h"
#include "features/new_page/new_page_dialog.h"
#include "features/preferences/preferences_dialog.h"
#include "features/problems/check_commands.h"
#include "features/projects/project_commands.h"
#include "features/projects/recent_projects.h"
#include "features/projects/start_view.h"
#include "features/renaming/label_commands.h"
#include "features/renaming/rename_commands.h"
#include "features/review/review_commands.h"
#include "features/search/search_panel.h"
#include "features/search/similar_dialog.h"
#include "features/trusted_runs/trusted_commands.h"
#include "features/writing/inserting.h"
#include "features/writing/undoing.h"
#include "page/prompts.h"
#include "shell/menu_builder.h"
#include "shell/translation_menu.h"
#include "shell/view_menu.h"
#include "shell/writing_menus.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMessageBox>

namespace diglot {
namespace {

void addFileMenu(MenuBuilder& menus) {
    MainWindow& main = menus.window;
    menus.start(Tr::tr("&File"));
    main.startView().offer(menus.add("file.open-folder", Tr::tr("Open &Folder…"), "Ctrl+Shift+O",
                                     Needs::Nothing, chooseFolderToOpen));
    menus.add("file.open", Tr::tr("&Open File…"), "Ctrl+O", Needs::Nothing, chooseFileToOpen);
    menus.adopt("file.open-recent", main.recentProjects().menuAction());
    main.startView().offer(
        menus.add("file.open-sample", Tr::tr("Open Sample Project"), {}, Needs::Nothing, openSample));
    menus.menu->addSeparator();
    menus.add("file.save", Tr::tr("&Save"), "Ctrl+S", Needs::Project,
              [](Workbench& window) { window.tabs().saveCurrent(); });
    menus.add("file.save-all", Tr::tr("Save &All"), "Ctrl+Shift+S", Needs::Project,
              [](Workbench& window) { saveBuffers(window.widget(), window.workspace()->modifiedBuffers()); });
    menus.add("file.close", Tr::tr("&Close Page"), "Ctrl+W", Needs::Page,
              [](Workbench& window) { window.tabs().closeCurrent(); });
    menus.add("file.close-others", Tr::tr("Close Other Pages"), {}, Needs::Page,
              [](Workbench& window) { window.tabs().closeOthers(); });
    menus.add("file.reopen", Tr::tr("Reopen Closed Page"), "Ctrl+Shift+T", Needs::Project,
              [](Workbench& window) {
                  if (!window.tabs().reopenClosed())
                      window.say(Tr::tr("No page has been closed."));
              });
    menus.menu->addSeparator();
    menus.add("file.export", Tr::tr("&Export…"), "Ctrl+E", Needs::Project,
              [](Workbench& window) { showExport(window, {}); });
    menus.add("project.settings", Tr::tr("&Project Settings…"), {}, Needs::Project, showSettings);
    menus.adopt("project.add-source", menus.view.addSource, {}, Needs::Project);
    QObject::connect(menus.view.addSource, &QAction::triggered, &main, [&main] { chooseSourceFolder(main); });
    menus.menu->addSeparator();
    menus.add("preferences", Tr::tr("Prefere&nces…"), {}, Needs::Nothing, showPreferences);
    menus.add("quit", Tr::tr("&Quit"), "Ctrl+Q", Needs::Nothing,
              [](Workbench& window) { window.widget()->close(); });
}

void addEditMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Edit"));
    menus.add("edit.undo", Tr::tr("&Undo"), "Ctrl+Z", Needs::Project,
              [](Workbench& window) { undoOrRedo(window, ChangeHistory::Direction::Undo); });
    QAction* redo = menus.add("edit.redo", Tr::tr("&Redo"), "Ctrl+Shift+Z", Needs::Project,
                              [](Workbench& window) { undoOrRedo(window, ChangeHistory::Direction::Redo); });
    if (redo->shortcut() == QKeySequence("Ctrl+Shift+Z"))
        redo->setShortcuts({redo->shortcut(), QKeySequence("Ctrl+Y")});
    menus.menu->addSeparator();
    menus.addForEditor("edit.cut", Tr::tr("Cu&t"), "Ctrl+X", &QPlainTextEdit::cut);
    menus.addForEditor("edit.copy", Tr::tr("&Copy"), "Ctrl+C", &QPlainTextEdit::copy);
    menus.addForEditor("edit.paste", Tr::tr("&Paste"), "Ctrl+V", &QPlainTextEdit::paste);
    menus.menu->addSeparator();
    menus.add("find.open", Tr::tr("&Find…"), "Ctrl+F", Needs::Page,
              [](Workbench& window) { window.tabs().view().activePane().findBar().open(); });
    menus.add("find.next", Tr::tr("Find Next"), "F3", Needs::Page,
              [](Workbench& window) { window.tabs().view().activePane().findBar().findNext(); });
    menus.add("find.previous", Tr::tr("Find Previous"), "Shift+F3", Needs::Page,
              [](Workbench& window) { window.tabs().view().activePane().findBar().findPrevious(); });
    menus.add("find.replace", Tr::tr("R&eplace…"), "Ctrl+H", Needs::Page,
              [](Workbench& window) { window.panel<SearchPanel>().open(false); });
    menus.add("find.in-project", Tr::tr("Find in Pro&ject…"), "Ctrl+Alt+F", Needs::Project,
              [](Workbench& window) { window.panel<SearchPanel>().open(true); });
    menus.add("edit.apply-to-similar", Tr::tr("Apply to &Similar Entries…"), "Ctrl+Alt+A", Needs::Page,
              applyToSimilar);
    menus.menu->addSeparator();
    menus.add("rename.label", Tr::tr("Rename &Label…"), "F2", Needs::Page, renameLabel);
    menus.add("rename.page", Tr::tr("Rename Pa&ge…"), "Shift+F2", Needs::Page, renamePage);
    menus.add("rename.entry", Tr::tr("Rename &API Entry…"), "Ctrl+Shift+R", Needs::Page, renameEntry);
    menus.menu->addSeparator();
    addCursorCommands(menus);
    menus.menu->addSeparator();
    menus.addForEditor("edit.complete", Tr::tr("Co&mplete"), "Ctrl+J",
                       [](DocumentEditor* editor) { editor->completions().offer(); });
    menus.add("fix.at-cursor", Tr::tr("&Quick Fix…"), "Alt+Return", Needs::Page, showQuickFixes);
    menus.add("fix.page", Tr::tr("Fix All on This Page…"), {}, Needs::Page,
              [](Workbench& window) { fixAllIn(window, Extent::Page); });
    menus.add("fix.project", Tr::tr("Fix All in the Project…"), {}, Needs::Project,
              [](Workbench& window) { fixAllIn(window, Extent::Project); });
}

void addInsertMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Insert"));
    const std::tuple<const char*, QString, const char*> sections[] = {
        {"args", Tr::tr("&Args (参数)"), "Alt+1"},
        {"returns", Tr::tr("&Returns (返回)"), "Alt+2"},
        {"examples", Tr::tr("&Examples (代码示例)"), "Alt+3"},
        {"keywords", Tr::tr("&Keyword Args (关键字参数)"), "Alt+4"},
        {"yields", Tr::tr("&Yields (生成)"), "Alt+5"},
        {"raises", Tr::tr("Ra&ises (异常)"), "Alt+6"},
        {"note", Tr::tr("&Note (说明)"), "Alt+7"},
        {"warning", Tr::tr("&Warning (警告)"), "Alt+8"},
        {"shape", Tr::tr("&Shape (形状)"), "Alt+9"},
        {"attributes", Tr::tr("A&ttributes (属性)"), ""},
        {"docstring", Tr::tr("Whole &Docstring"), "Alt+0"}};
    QStringList builtIn;
    for (const auto& [key, name, keys] : sections) {
        builtIn.append(key);
        menus.add("insert."_L1 + key, name, keys, Needs::Page,
                  [key](Workbench& window) { insertSnippet(window, key); });
    }
    QMenu* others = new QMenu(Tr::tr("&Other Snippets"), menus.menu);
    menus.adopt("insert.other", others->menuAction());
    QObject::connect(others, &QMenu::aboutToShow, others, [others, builtIn, &window = menus.window] {
        listOtherSnippets(window, *others, builtIn);
    });
    menus.menu->addSeparator();
    menus.add("insert.table", Tr::tr("Ta&ble"), "Ctrl+Alt+B", Needs::Page, insertTable);
    menus.add("insert.image", Tr::tr("I&mage…"), "Ctrl+Alt+I", Needs::Page, insertImage);
    menus.add("insert.convert-example", Tr::tr("&Convert Example"), {}, Needs::Page, convertExample);
}

void addPageMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Page"));
    menus.add("go.page", Tr::tr("&Go to Page…"), "Ctrl+P", Needs::Project, [](Workbench& window) {
        window.showPanel("pages");
        window.panel<PagesPanel>().focusFilter();
    });
    menus.add("go.other-language", Tr::tr("&Switch Language"), "F6", Needs::Page,
              [](Workbench& window) { window.tabs().view().switchLanguage(); });
    menus.add("go.counterpart", Tr::tr("Go to &Counterpart"), "F7", Needs::Page,
              [](Workbench& window) { window.tabs().view().jumpToCounterpart(); });
    menus.add("go.next-tab", Tr::tr("&Next Tab"), "Ctrl+Tab", Needs::Page,
              [](Workbench& window) { window.tabs().step(1); });
    menus.add("go.previous-tab", Tr::tr("&Previous Tab"), "Ctrl+Shift+Tab", Needs::Page,
              [](Workbench& window) { window.tabs().step(-1); });
    menus.menu->addSeparator();
    menus.add("page.new", Tr::tr("N&ew Page…"), "Ctrl+N", Needs::Page, showNewPage);
    menus.adopt("page.create-counterpart", menus.view.createCounterpart);
    menus.adopt("page.from-docstring", menus.view.newChinesePage, {}, Needs::Page);
    QObject::connect(menus.view.newChinesePage, &QAction::triggered, &menus.window,
                     [&window = menus.window] { writeChinesePage(window); });
    menus.add("page.reveal", Tr::tr("Show in the Page List"), {}, Needs::Page, [](Workbench& window) {
        window.showPanel("pages");
        window.panel<PagesPanel>().revealCurrent();
    });
    menus.add("page.copy-path", Tr::tr("Copy Path"), {}, Needs::Page, [](Workbench& window) {
        const DocumentEditor* editor = window.activeEditor();
        QApplication::clipboard()->setText(editor ? editor->source().id().path
                                                  : window.tabs().current()->page().key());
    });
    menus.add("page.mark-in-step", Tr::tr("&Mark as in Step"), {}, Needs::Page, markInStep);
    menus.menu->addSeparator();
    menus.add("sync.entry", Tr::tr("Sync Entry with Signature"), "Ctrl+Alt+S", Needs::Page,
              [](Workbench& window) { syncWithSignature(window, Extent::Entry); });
    menus.add("sync.page", Tr::tr("Sync Page with Signatures"), {}, Needs::Page,
              [](Workbench& window) { syncWithSignature(window, Extent::Page); });
}

void addReviewMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Review"));
    const ReviewPanel& review = menus.window.review();
    menus.adopt("review.submit", review.actionFor(ReviewAction::Submit));
    menus.adopt("review.approve", review.actionFor(ReviewAction::Approve), "Ctrl+Shift+A");
    menus.adopt("review.request-changes", review.actionFor(ReviewAction::RequestChanges));
    menus.adopt("review.reset", review.actionFor(ReviewAction::Reset));
    menus.menu->addSeparator();
    menus.add("review.comment", Tr::tr("&Comment…"), "Ctrl+Alt+M", Needs::Page, addComment);
    menus.add("review.meaning", Tr::tr("Does It Say the Sam&e?"), {}, Needs::Page, compareMeaning);
    menus.add("review.changes", Tr::tr("Changes and &History…"), "Ctrl+Shift+H", Needs::Page, showChanges);
    menus.add("review.copy-summary", Tr::tr("Copy Review &Summary"), {}, Needs::Page,
              [](Workbench& window) { copyReviewSummary(window, {window.tabs().current()->page()}); });
    menus.add("review.commit", Tr::tr("Co&mmit Page…"), {}, Needs::Page,
              [](Workbench& window) { commitPages(window, {window.tabs().current()->page()}); });
    menus.menu->addSeparator();
    menus.add("review.dashboard", Tr::tr("&Dashboard…"), "Ctrl+Shift+D", Needs::Project, showDashboard);
}

void addGitMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Changes"));
    menus.add("git.commit", Tr::tr("&Commit…"), "Ctrl+K", Needs::Project, [](Workbench& window) {
        window.showPanel("changes");
        window.panel<ChangesPanel>().focusMessage();
    });
    menus.add("git.pull", Tr::tr("Pull"), {}, Needs::Project, pullFromRemote);
    menus.add("git.push", Tr::tr("Push"), {}, Needs::Project, pushToRemote);
    menus.menu->addSeparator();
    menus.add("git.new-branch", Tr::tr("New Branch…"), {}, Needs::Project, askForNewBranch);
    menus.add("git.switch-branch", Tr::tr("&Switch Branch…"), {}, Needs::Project, askForBranch);
    menus.menu->addSeparator();
    menus.add("git.show-change", Tr::tr("Show This Change"), "Ctrl+Alt+D", Needs::Page, showChangeAtCursor);
    menus.add("git.revert-change", Tr::tr("Revert This Change"), "Ctrl+Alt+Z", Needs::Page,
              revertChangeAtCursor);
}

void addToolsMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Tools"));
    menus.add("sync.project", Tr::tr("&Sync Project with Signatures…"), {}, Needs::Project,
              [](Workbench& window) { syncWithSignature(window, Extent::Project); });
    menus.add("generate.pages", Tr::tr("&Generate API Pages…"), {}, Needs::Project,
              [](Workbench& window) { generatePages(window, false); });
    menus.add("generate.with-chinese", Tr::tr("Generate with C&hinese Pages…"), {}, Needs::Project,
              [](Workbench& window) { generatePages(window, true); });
    menus.add("catalogues.update", Tr::tr("&Update Catalogues…"), {}, Needs::Project, updateCatalogues);
    menus.menu->addSeparator();
    menus.add("links.check-page", Tr::tr("Check Web &Links on This Page"), {}, Needs::Page,
              [](Workbench& window) { checkLinksIn(window, Extent::Page); });
    menus.add("links.check-project", Tr::tr("Check Web Links in the &Project"), {}, Needs::Project,
              [](Workbench& window) { checkLinksIn(window, Extent::Project); });
    menus.menu->addSeparator();
    menus.add("run.sphinx", Tr::tr("&Build with Sphinx…"), "Ctrl+F5", Needs::Project, buildWithSphinx);
    menus.add("run.example", Tr::tr("&Run Example"), "F5", Needs::Page, runExample);
    menus.add("project.trust", Tr::tr("&Trust This Project…"), {}, Needs::Project, askForTrust);
}

void addHelpMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Help"));
    menus.add("about", Tr::tr("&About Diglot"), {}, Needs::Nothing, [](Workbench& window) {
        QMessageBox::about(window.widget(), "Diglot",
                           "Diglot " + QApplication::applicationVersion() + "\n\n" +
                               Tr::tr("An editor for documentation kept in Chinese and English."));
    });
}

} // namespace

void addMenus(MainWindow& window) {
    MenuBuilder menus(window);
    addFileMenu(menus);
    addEditMenu(menus);
    addInsertMenu(menus);
    addFormatMenu(menus);
    addCellMenu(menus);
    addViewMenu(menus);
    addGoMenu(menus);
    addPageMenu(menus);
    addTranslationMenu(menus);
    addReviewMenu(menus);
    addGitMenu(menus);
    addToolsMenu(menus);
    addHelpMenu(menus);
}

} // namespace diglot
