#include "shell/menus.h"

#include "editor/find_bar.h"
#include "editor/snippet_assistant.h"
#include "shell/appearance.h"
#include "shell/main_window.h"
#include "shell/project_commands.h"
#include "shell/recent_projects.h"
#include "shell/start_view.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace diglot {
namespace {

enum class Needs : quint8 { Nothing, Project, Page };

class MenuBuilder {
public:
    explicit MenuBuilder(MainWindow& window)
        : window_(window), tabs_(window.tabs()), view_(window.tabs().view()) {}

    void addFileMenu() {
        MainWindow& window = window_;
        PageTabs& tabs = tabs_;
        start(Tr::tr("&File"));
        window.startView().offer(add(Tr::tr("Open &Folder…"), "Ctrl+Shift+O", Needs::Nothing,
                                     [&window] { chooseFolderToOpen(window); }));
        add(Tr::tr("&Open File…"), "Ctrl+O", Needs::Nothing, [&window] { chooseFileToOpen(window); });
        menu_->addMenu(&window.recentProjects());
        window.startView().offer(
            add(Tr::tr("Open Sample Project"), {}, Needs::Nothing, [&window] { openSample(window); }));
        menu_->addSeparator();
        add(Tr::tr("&Save"), "Ctrl+S", Needs::Page, [&tabs] { tabs.saveCurrent(); });
        add(Tr::tr("Save &All"), "Ctrl+Shift+S", Needs::Page,
            [&window] { saveBuffers(&window, window.workspace()->modifiedBuffers()); });
        add(Tr::tr("&Close Page"), "Ctrl+W", Needs::Page, [&tabs] { tabs.closeCurrent(); });
        menu_->addSeparator();
        add(Tr::tr("&Export…"), "Ctrl+E", Needs::Project, [&window] { showExport(window); });
        add(Tr::tr("&Project Settings…"), {}, Needs::Project, [&window] { showSettings(window); });
        menu_->addAction(restrict(view_.addSource, Needs::Project));
        QObject::connect(view_.addSource, &QAction::triggered, &window,
                         [&window] { chooseSourceFolder(window); });
        menu_->addSeparator();
        add(Tr::tr("&Quit"), "Ctrl+Q", Needs::Nothing, [&window] { window.close(); });
    }

    void addEditMenu() {
        PageView& view = view_;
        start(Tr::tr("&Edit"));
        addForEditor(Tr::tr("&Undo"), "Ctrl+Z", &QPlainTextEdit::undo);
        addForEditor(Tr::tr("&Redo"), "Ctrl+Shift+Z", &QPlainTextEdit::redo)
            ->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
        menu_->addSeparator();
        addForEditor(Tr::tr("Cu&t"), "Ctrl+X", &QPlainTextEdit::cut);
        addForEditor(Tr::tr("&Copy"), "Ctrl+C", &QPlainTextEdit::copy);
        addForEditor(Tr::tr("&Paste"), "Ctrl+V", &QPlainTextEdit::paste);
        menu_->addSeparator();
        add(Tr::tr("&Find…"), "Ctrl+F", Needs::Page, [&view] { view.activePane().findBar().open(); });
        add(Tr::tr("Find Next"), "F3", Needs::Page, [&view] { view.activePane().findBar().findNext(); });
        add(Tr::tr("Find Previous"), "Shift+F3", Needs::Page,
            [&view] { view.activePane().findBar().findPrevious(); });
    }

    void addInsertMenu() {
        start(Tr::tr("&Insert"));
        const std::tuple<Section, QString, const char*> sections[] = {
            {Section::Args, Tr::tr("&Args (参数)"), "Alt+1"},
            {Section::Returns, Tr::tr("&Returns (返回)"), "Alt+2"},
            {Section::Examples, Tr::tr("&Examples (代码示例)"), "Alt+3"}};
        for (const auto& [section, name, keys] : sections) {
            addForEditor(name, keys, [section, &window = window_](DocumentEditor* editor) {
                editor->setFocus();
                if (!editor->snippets().insert(section))
                    showFailure(&window, Tr::tr("Could not insert the section."),
                                {{}, Tr::tr("Put the cursor inside a docstring first.")});
            });
        }
    }

    void addViewMenu() {
        PageView& view = view_;
        start(Tr::tr("&View"));
        addChoices("view/layout",
                   {{Tr::tr("Editors over Previews"), "Ctrl+1"},
                    {Tr::tr("Editors Only"), "Ctrl+2"},
                    {Tr::tr("One Editor and Its Preview"), "Ctrl+3"},
                    {Tr::tr("Previews Only"), "Ctrl+4"}},
                   [&view](int number) { view.setPageLayout(PageLayout(number)); });
        menu_->addSeparator();
        addChoices("view/colours",
                   {{Tr::tr("System Theme"), ""}, {Tr::tr("Light Theme"), ""}, {Tr::tr("Dark Theme"), ""}},
                   [](int number) { applyColourScheme(ColourScheme(number)); });
        menu_->addSeparator();
        QAction* wrap = menu_->addAction(Tr::tr("&Wrap Long Lines"), QKeySequence("Alt+Z"));
        wrap->setCheckable(true);
        wrap->setChecked(QSettings().value("view/wrap", true).toBool());
        view.setWrapsLines(wrap->isChecked());
        QObject::connect(wrap, &QAction::toggled, &view, [&view](bool wraps) {
            QSettings().setValue("view/wrap", wraps);
            view.setWrapsLines(wraps);
        });
        menu_->addSeparator();
        for (const QDockWidget* dock : window_.findChildren<QDockWidget*>())
            menu_->addAction(dock->toggleViewAction());
    }

    void addPageMenu() {
        MainWindow& window = window_;
        PageTabs& tabs = tabs_;
        start(Tr::tr("&Page"));
        add(Tr::tr("&Go to Page…"), "Ctrl+P", Needs::Project, [&window] {
            window.pages().parentWidget()->show();
            window.pages().focusFilter();
        });
        add(Tr::tr("&Switch Language"), "F6", Needs::Page, [&tabs] { tabs.view().switchLanguage(); });
        add(Tr::tr("&Next Tab"), "Ctrl+Tab", Needs::Page, [&tabs] { tabs.step(1); });
        add(Tr::tr("&Previous Tab"), "Ctrl+Shift+Tab", Needs::Page, [&tabs] { tabs.step(-1); });
        menu_->addSeparator();
        menu_->addAction(view_.createCounterpart);
        start(Tr::tr("&Review"));
        for (const auto action :
             {ReviewAction::Submit, ReviewAction::Approve, ReviewAction::RequestChanges, ReviewAction::Reset})
            menu_->addAction(window.review().actionFor(action));
        window.review().actionFor(ReviewAction::Approve)->setShortcut(QKeySequence("Ctrl+Shift+A"));
    }

    void addHelpMenu() {
        start(Tr::tr("&Help"));
        add(Tr::tr("&About Diglot"), {}, Needs::Nothing, [&window = window_] {
            QMessageBox::about(&window, "Diglot",
                               "Diglot " + QApplication::applicationVersion() + "\n\n" +
                                   Tr::tr("An editor for documentation kept in Chinese and English."));
        });
    }

private:
    void start(const QString& title) { menu_ = window_.menuBar()->addMenu(title); }

    QAction* restrict(QAction* action, Needs needs) {
        const auto update = [action, needs, &window = window_] {
            action->setEnabled(needs == Needs::Nothing ||
                               (needs == Needs::Project ? window.workspace() != nullptr
                                                        : window.tabs().current() != nullptr));
        };
        QObject::connect(&tabs_, &PageTabs::currentChanged, action, update);
        update();
        return action;
    }

    QAction* add(const QString& text, const QString& keys, Needs needs, const std::function<void()>& run) {
        return restrict(menu_->addAction(text, QKeySequence(keys), &window_, run), needs);
    }

    QAction* addForEditor(const QString& text, const QString& keys,
                          const std::function<void(DocumentEditor*)>& run) {
        return add(text, keys, Needs::Page, [run, &view = view_] {
            if (DocumentEditor* editor = view.activePane().editor())
                run(editor);
        });
    }

    // A group of which one is checked, and remembered.
    void addChoices(const QString& key, const QList<std::pair<QString, QString>>& choices,
                    const std::function<void(int)>& apply) {
        auto* group = new QActionGroup(menu_);
        const int stored = std::clamp(QSettings().value(key).toInt(), 0, int(choices.size()) - 1);
        for (int number = 0; number < choices.size(); ++number) {
            QAction* action =
                group->addAction(add(choices[number].first, choices[number].second, Needs::Nothing, [=] {
                    QSettings().setValue(key, number);
                    apply(number);
                }));
            action->setCheckable(true);
            action->setChecked(number == stored);
        }
        apply(stored);
    }

    MainWindow& window_;
    PageTabs& tabs_;
    PageView& view_;
    QMenu* menu_ = nullptr;
};

} // namespace

void addMenus(MainWindow& window) {
    MenuBuilder builder(window);
    builder.addFileMenu();
    builder.addEditMenu();
    builder.addInsertMenu();
    builder.addViewMenu();
    builder.addPageMenu();
    builder.addHelpMenu();
}

} // namespace diglot
