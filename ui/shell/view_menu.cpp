#include "shell/view_menu.h"

#include "editor/zoom.h"
#include "features/projects/build_chooser.h"
#include "look/appearance.h"
#include "page/spelling_marks.h"
#include "preview/preview_profile.h"
#include "preview/remote_images.h"
#include "shell/menu_builder.h"
#include "shell/side_bar.h"
#include "shell/work_area.h"
#include "shell/writing_menus.h"

#include <QActionGroup>
#include <QMenu>
#include <QStatusBar>

namespace diglot {
namespace {

// The work area keeps the choice, and the one that it has is checked.
void addAreaChoices(MenuBuilder& menus, const QList<MenuBuilder::Choice>& choices,
                    const std::function<void(int)>& choose, const std::function<int()>& chosen) {
    auto* group = new QActionGroup(menus.menu);
    for (int number = 0; number < choices.size(); ++number) {
        const auto& [id, text, keys] = choices[number];
        QAction* action =
            group->addAction(menus.add(id, text, keys, Needs::Nothing, [choose, number](Workbench& window) {
                window.showInCentre(nullptr);
                choose(number);
            }));
        action->setCheckable(true);
    }
    const auto follow = [group, chosen] { group->actions().at(chosen())->setChecked(true); };
    QObject::connect(&menus.window.workArea(), &WorkArea::changed, group, follow);
    follow();
}

void addModesAndLayouts(MenuBuilder& menus) {
    WorkArea* area = &menus.window.workArea();
    addAreaChoices(
        menus,
        {{"mode.write", Tr::tr("Write"), "Ctrl+Alt+1"},
         {"mode.translate", Tr::tr("Translate"), "Ctrl+Alt+2"},
         {"mode.review", Tr::tr("Review"), "Ctrl+Alt+3"}},
        [area](int number) { area->setMode(Mode(number)); }, [area] { return int(area->mode()); });
    menus.menu->addSeparator();
    addAreaChoices(
        menus,
        {{"layout.both", Tr::tr("Editors over Previews"), "Ctrl+1"},
         {"layout.editors", Tr::tr("Editors Only"), "Ctrl+2"},
         {"layout.one-language", Tr::tr("One Editor and Its Preview"), "Ctrl+3"},
         {"layout.previews", Tr::tr("Previews Only"), "Ctrl+4"}},
        [area](int number) { area->setPageLayout(PageLayout(number)); },
        [view = &menus.view] { return int(view->pageLayout()); });
}

void addPanels(MenuBuilder& menus) {
    const QHash<QString, QString> keys{
        {"pages", "Ctrl+Alt+E"}, {"changes", "Ctrl+Shift+G"}, {"problems", "Ctrl+Shift+M"}};
    for (const auto& [name, action] : menus.window.sideBar().toggles())
        menus.adopt("panel." + name, action, keys.value(name), Needs::Project);
    menus.add("panel.close", Tr::tr("Close the Side Panel"), "Shift+Esc", Needs::Project,
              [side = &menus.window.sideBar()](Workbench&) { side->showPanel({}); });
}

} // namespace

void addViewMenu(MenuBuilder& menus) {
    PageView& view = menus.view;
    menus.start(Tr::tr("&View"));
    addModesAndLayouts(menus);
    menus.menu->addSeparator();
    addPanels(menus);
    menus.menu->addSeparator();
    menus.addChoices("view/colours",
                     {{"theme.system", Tr::tr("System Theme"), ""},
                      {"theme.light", Tr::tr("Light Theme"), ""},
                      {"theme.dark", Tr::tr("Dark Theme"), ""}},
                     [](int number) { applyColourScheme(ColourScheme(number)); });
    menus.menu->addSeparator();
    menus.addSwitch("view.wrap", "view/wrap", Tr::tr("&Wrap Long Lines"), "Alt+Z",
                    [&view](bool wraps) { view.setWrapsLines(wraps); });
    menus.addSwitch("view.level", "view/together", Tr::tr("&Keep the Languages Level"), {},
                    [&view](bool level) { view.setKeepsLevel(level); });
    menus.adopt("view.build", addBuildChooser(menus.window, *menus.window.statusBar()));
    RemoteImages& remoteImages = view.previewProfile().remoteImages();
    menus.adopt("view.remote-images", &remoteImages, {}, Needs::Page);
    for (const Language language : bothLanguages)
        remoteImages.attach(view.preview(language));
    menus.addSwitch("view.spelling", "view/spelling", Tr::tr("Check English S&pelling"), {},
                    [&view](bool checks) { view.spelling().setEnabled(checks); });
    menus.menu->addSeparator();
    addFoldingCommands(menus);
    menus.menu->addSeparator();
    menus.add("zoom.in", Tr::tr("Larger Text"), "Ctrl+>", Needs::Nothing, [](Workbench&) { zoomEditors(1); });
    menus.add("zoom.out", Tr::tr("Smaller Text"), "Ctrl+<", Needs::Nothing,
              [](Workbench&) { zoomEditors(-1); });
    menus.add("zoom.reset", Tr::tr("Usual Text Size"), "Ctrl+0", Needs::Nothing,
              [](Workbench&) { zoomEditors(0); });
}

} // namespace diglot
