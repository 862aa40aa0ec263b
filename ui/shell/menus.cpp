#include "shell/menus.h"

#include "editor/completion_popup.h"
#include "editor/find_bar.h"
#include "editor/snippet_assistant.h"
#include "page/prompts.h"
#include "page/spelling_marks.h"
#include "preview/preview_profile.h"
#include "preview/remote_images.h"
#include "shell/api_commands.h"
#include "shell/appearance.h"
#include "shell/build_chooser.h"
#include "shell/check_commands.h"
#include "shell/label_commands.h"
#include "shell/menu_builder.h"
#include "shell/new_page_dialog.h"
#include "shell/preferences_dialog.h"
#include "shell/project_commands.h"
#include "shell/recent_projects.h"
#include "shell/rename_commands.h"
#include "shell/review_commands.h"
#include "shell/search_dialog.h"
#include "shell/similar_dialog.h"
#include "shell/start_view.h"
#include "shell/trusted_commands.h"
#include "shell/undoing.h"
#include "shell/writing_menus.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenu>
#include <QMessageBox>

namespace diglot {
namespace {

void addFileMenu(MenuBuilder& menus) {
    MainWindow& main = menus.window;
    menus.start(Tr::tr("&File"));
    main.startView().offer(
        menus.add(Tr::tr("Open &Folder…"), "Ctrl+Shift+O", Needs::Nothing, chooseFolderToOpen));
    menus.add(Tr::tr("&Open File…"), "Ctrl+O", Needs::Nothing, chooseFileToOpen);
    menus.menu->addMenu(&main.recentProjects());
    main.startView().offer(menus.add(Tr::tr("Open Sample Project"), {}, Needs::Nothing, openSample));
    menus.menu->addSeparator();
    menus.add(Tr::tr("&Save"), "Ctrl+S", Needs::Project,
              [](MainWindow& window) { window.tabs().saveCurrent(); });
    menus.add(Tr::tr("Save &All"), "Ctrl+Shift+S", Needs::Project,
              [](MainWindow& window) { saveBuffers(&window, window.workspace()->modifiedBuffers()); });
    menus.add(Tr::tr("&Close Page"), "Ctrl+W", Needs::Page,
              [](MainWindow& window) { window.tabs().closeCurrent(); });
    menus.menu->addSeparator();
    menus.add(Tr::tr("&Export…"), "Ctrl+E", Needs::Project,
              [](MainWindow& window) { showExport(window, {}); });
    menus.add(Tr::tr("&Project Settings…"), {}, Needs::Project, showSettings);
    menus.menu->addAction(menus.restrict(menus.view.addSource, Needs::Project));
    QObject::connect(menus.view.addSource, &QAction::triggered, &main, [&main] { chooseSourceFolder(main); });
    menus.menu->addSeparator();
    menus.add(Tr::tr("Prefere&nces…"), {}, Needs::Nothing, showPreferences);
    menus.add(Tr::tr("&Quit"), "Ctrl+Q", Needs::Nothing, &MainWindow::close);
}

void addEditMenu(MenuBuilder& menus, QList<QAction*>& inContext) {
    menus.start(Tr::tr("&Edit"));
    menus.add(Tr::tr("&Undo"), "Ctrl+Z", Needs::Project,
              [](MainWindow& window) { travelInHistory(window, ChangeHistory::Direction::Undo); });
    menus
        .add(Tr::tr("&Redo"), {}, Needs::Project,
             [](MainWindow& window) { travelInHistory(window, ChangeHistory::Direction::Redo); })
        ->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menus.menu->addSeparator();
    inContext << menus.addForEditor(Tr::tr("Cu&t"), "Ctrl+X", &QPlainTextEdit::cut)
              << menus.addForEditor(Tr::tr("&Copy"), "Ctrl+C", &QPlainTextEdit::copy)
              << menus.addForEditor(Tr::tr("&Paste"), "Ctrl+V", &QPlainTextEdit::paste)
              << menus.menu->addSeparator();
    menus.add(Tr::tr("&Find…"), "Ctrl+F", Needs::Page,
              [](MainWindow& window) { window.tabs().view().activePane().findBar().open(); });
    menus.add(Tr::tr("Find Next"), "F3", Needs::Page,
              [](MainWindow& window) { window.tabs().view().activePane().findBar().findNext(); });
    menus.add(Tr::tr("Find Previous"), "Shift+F3", Needs::Page,
              [](MainWindow& window) { window.tabs().view().activePane().findBar().findPrevious(); });
    menus.add(Tr::tr("R&eplace…"), "Ctrl+H", Needs::Page,
              [](MainWindow& window) { SearchDialog::open(window, false); });
    menus.add(Tr::tr("Find in Pro&ject…"), "Ctrl+Alt+F", Needs::Project,
              [](MainWindow& window) { SearchDialog::open(window, true); });
    menus.add(Tr::tr("Apply to &Similar Entries…"), "Ctrl+Alt+A", Needs::Page, applyToSimilar);
    menus.menu->addSeparator();
    menus.add(Tr::tr("Rename &Label…"), "F2", Needs::Page, renameLabel);
    menus.add(Tr::tr("Rename Pa&ge…"), "Shift+F2", Needs::Page, renamePage);
    menus.add(Tr::tr("Rename &API Entry…"), "Ctrl+Shift+R", Needs::Page, renameEntry);
    menus.menu->addSeparator();
    addCursorCommands(menus);
    menus.menu->addSeparator();
    menus.addForEditor(Tr::tr("Co&mplete"), "Ctrl+J",
                       [](DocumentEditor* editor) { editor->completions().offer(); });
    menus.add(Tr::tr("&Quick Fix…"), "Alt+Return", Needs::Page, showQuickFixes);
    menus.add(Tr::tr("Fix All on This Page…"), {}, Needs::Page,
              [](MainWindow& window) { fixAllIn(window, Extent::Page); });
    menus.add(Tr::tr("Fix All in the Project…"), {}, Needs::Project,
              [](MainWindow& window) { fixAllIn(window, Extent::Project); });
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
        menus.add(name, keys, Needs::Page, [key](MainWindow& window) { insertSnippet(window, key); });
    }
    QMenu* others = menus.menu->addMenu(Tr::tr("&Other Snippets"));
    QObject::connect(others, &QMenu::aboutToShow, others, [others, builtIn, &window = menus.window] {
        listOtherSnippets(window, *others, builtIn);
    });
    menus.menu->addSeparator();
    menus.add(Tr::tr("&Convert Example"), {}, Needs::Page, convertExample);
}

void addViewMenu(MenuBuilder& menus) {
    PageView& view = menus.view;
    menus.start(Tr::tr("&View"));
    menus.addChoices("view/layout",
                     {{Tr::tr("Editors over Previews"), "Ctrl+1"},
                      {Tr::tr("Editors Only"), "Ctrl+2"},
                      {Tr::tr("One Editor and Its Preview"), "Ctrl+3"},
                      {Tr::tr("Previews Only"), "Ctrl+4"}},
                     [&view](int number) { view.setPageLayout(PageLayout(number)); });
    menus.menu->addSeparator();
    menus.addChoices("view/colours",
                     {{Tr::tr("System Theme"), ""}, {Tr::tr("Light Theme"), ""}, {Tr::tr("Dark Theme"), ""}},
                     [](int number) { applyColourScheme(ColourScheme(number)); });
    menus.menu->addSeparator();
    menus.addSwitch("view/wrap", Tr::tr("&Wrap Long Lines"), "Alt+Z",
                    [&view](bool wraps) { view.setWrapsLines(wraps); });
    menus.addSwitch("view/together", Tr::tr("&Keep the Languages Level"), {},
                    [&view](bool level) { view.setKeepsLevel(level); });
    addBuildChooser(menus.window, *menus.menu);
    RemoteImages& remoteImages = view.previewProfile().remoteImages();
    menus.menu->addAction(menus.restrict(&remoteImages, Needs::Page));
    for (const Language language : bothLanguages)
        remoteImages.attach(view.preview(language));
    menus.addSwitch("view/spelling", Tr::tr("Check English S&pelling"), {},
                    [&view](bool checks) { view.spelling().setEnabled(checks); });
    menus.menu->addSeparator();
    addFoldingCommands(menus);
    menus.menu->addSeparator();
    for (QDockWidget* dock : menus.window.findChildren<QDockWidget*>()) {
        menus.menu->addAction(dock->toggleViewAction());
        QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    }
}

void addPageMenu(MenuBuilder& menus, QList<QAction*>& inContext) {
    menus.start(Tr::tr("&Page"));
    menus.add(Tr::tr("&Go to Page…"), "Ctrl+P", Needs::Project, [](MainWindow& window) {
        window.pages().parentWidget()->show();
        window.pages().focusFilter();
    });
    menus.add(Tr::tr("&Switch Language"), "F6", Needs::Page,
              [](MainWindow& window) { window.tabs().view().switchLanguage(); });
    inContext << menus.add(Tr::tr("Go to &Counterpart"), "F7", Needs::Page,
                           [](MainWindow& window) { window.tabs().view().jumpToCounterpart(); });
    menus.add(Tr::tr("Next Thing to &Translate"), "F8", Needs::Project, goToNextToTranslate);
    menus.add(Tr::tr("&Next Tab"), "Ctrl+Tab", Needs::Page,
              [](MainWindow& window) { window.tabs().step(1); });
    menus.add(Tr::tr("&Previous Tab"), "Ctrl+Shift+Tab", Needs::Page,
              [](MainWindow& window) { window.tabs().step(-1); });
    menus.menu->addSeparator();
    menus.add(Tr::tr("N&ew Page…"), "Ctrl+N", Needs::Page, showNewPage);
    menus.menu->addAction(menus.view.createCounterpart);
    menus.menu->addAction(menus.restrict(menus.view.newChinesePage, Needs::Page));
    QObject::connect(menus.view.newChinesePage, &QAction::triggered, &menus.window,
                     [&window = menus.window] { writeChinesePage(window); });
    menus.add(Tr::tr("&Insert Block in the Other Language"), "Shift+F7", Needs::Page, insertCounterpart);
    menus.add(Tr::tr("&Mark as in Step"), {}, Needs::Page, markInStep);
    menus.menu->addSeparator();
    inContext << menus.add(Tr::tr("Sync Entry with Signature"), "Ctrl+Alt+S", Needs::Page,
                           [](MainWindow& window) { syncWithSignature(window, Extent::Entry); });
    menus.add(Tr::tr("Sync Page with Signatures"), {}, Needs::Page,
              [](MainWindow& window) { syncWithSignature(window, Extent::Page); });
}

void addReviewMenu(MenuBuilder& menus, QList<QAction*>& inContext) {
    menus.start(Tr::tr("&Review"));
    for (const auto action :
         {ReviewAction::Submit, ReviewAction::Approve, ReviewAction::RequestChanges, ReviewAction::Reset})
        menus.menu->addAction(menus.window.review().actionFor(action));
    menus.window.review().actionFor(ReviewAction::Approve)->setShortcut(QKeySequence("Ctrl+Shift+A"));
    menus.menu->addSeparator();
    inContext << menus.add(Tr::tr("&Comment…"), "Ctrl+Alt+M", Needs::Page, addComment);
    menus.view.offerInPreviews(inContext.last());
    menus.add(Tr::tr("Changes and &History…"), "Ctrl+Shift+H", Needs::Page, showChanges);
    menus.add(Tr::tr("Copy Review &Summary"), {}, Needs::Page,
              [](MainWindow& window) { copyReviewSummary(window, {window.tabs().current()->page()}); });
    menus.add(Tr::tr("Co&mmit Page…"), {}, Needs::Page,
              [](MainWindow& window) { commitPages(window, {window.tabs().current()->page()}); });
    menus.menu->addSeparator();
    menus.add(Tr::tr("&Dashboard…"), "Ctrl+Shift+D", Needs::Project, showDashboard);
}

void addToolsMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Tools"));
    menus.add(Tr::tr("&Sync Project with Signatures…"), {}, Needs::Project,
              [](MainWindow& window) { syncWithSignature(window, Extent::Project); });
    menus.add(Tr::tr("&Generate API Pages…"), {}, Needs::Project,
              [](MainWindow& window) { generatePages(window, false); });
    menus.add(Tr::tr("Generate with C&hinese Pages…"), {}, Needs::Project,
              [](MainWindow& window) { generatePages(window, true); });
    menus.menu->addSeparator();
    menus.add(Tr::tr("Check Web &Links on This Page"), {}, Needs::Page,
              [](MainWindow& window) { checkLinksIn(window, Extent::Page); });
    menus.add(Tr::tr("Check Web Links in the &Project"), {}, Needs::Project,
              [](MainWindow& window) { checkLinksIn(window, Extent::Project); });
    menus.menu->addSeparator();
    menus.add(Tr::tr("&Build with Sphinx…"), "Ctrl+F5", Needs::Project, buildWithSphinx);
    menus.add(Tr::tr("&Run Example"), "F5", Needs::Page, runExample);
    menus.add(Tr::tr("&Trust This Project…"), {}, Needs::Project, askForTrust);
}

void addHelpMenu(MenuBuilder& menus) {
    menus.start(Tr::tr("&Help"));
    menus.add(Tr::tr("&About Diglot"), {}, Needs::Nothing, [](MainWindow& window) {
        QMessageBox::about(&window, "Diglot",
                           "Diglot " + QApplication::applicationVersion() + "\n\n" +
                               Tr::tr("An editor for documentation kept in Chinese and English."));
    });
}

} // namespace

void addMenus(MainWindow& window) {
    MenuBuilder menus(window);
    QList<QAction*> inContext;
    addFileMenu(menus);
    addEditMenu(menus, inContext);
    addInsertMenu(menus);
    addFormatMenu(menus);
    addViewMenu(menus);
    addGoMenu(menus);
    addPageMenu(menus, inContext);
    addReviewMenu(menus, inContext);
    addToolsMenu(menus);
    addHelpMenu(menus);
    applyChosenKeys(window);
    QObject::connect(&menus.view, &PageView::menuRequested, &window,
                     [&window, inContext](QPoint place) { showEditorMenu(window, inContext, place); });
}

} // namespace diglot
