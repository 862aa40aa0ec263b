#include "features/projects/project_commands.h"
#include "features/projects/recent_projects.h"
#include "look/appearance.h"
#include "preview/preview_profile.h"
#include "project/location.h"
#include "shell/main_window.h"
#include "shell/system_browser.h"
#include "workspace/application.h"
#include "workspace/usage.h"

#include <QApplication>

#include <cstdio>

using namespace diglot;

namespace {

/// What QApplication takes for itself. It is made only once the command line is known to be sound.
QList<QCommandLineOption> qtOptions() {
    QList<QCommandLineOption> options{QCommandLineOption("reverse"), QCommandLineOption("widgetcount")};
    for (const char* name : {"display", "geometry", "icon", "name", "platform", "platformpluginpath",
                             "platformtheme", "plugin", "qwindowgeometry", "qwindowicon", "qwindowtitle",
                             "session", "style", "stylesheet", "title", "visual"})
        options.append(QCommandLineOption(name, {}, "VALUE"));
    for (QCommandLineOption& option : options)
        option.setFlags(QCommandLineOption::HiddenFromHelp);
    return options;
}

Usage usage() {
    const QCommandLineOption sample("sample", Tr::tr("Open a writable copy of the sample project."));
    return {
        Tr::tr("diglot [OPTION…] [PATH…]"),
        Tr::tr("An editor for documentation kept in Chinese and English."),
        QList{sample, sourceOption(), versionOption()} + qtOptions(),
        {Tr::tr(
             "PATH is a folder, a file, or the docstring FILE.py::NAME. Without one, the last project is opened."),
         Tr::tr("Qt's own options, such as -platform, are accepted too.")}};
}

} // namespace

int main(int argc, char** argv) {
    QCommandLineParser parser;
    if (const auto status = readCommandLine(argc, argv, usage, parser))
        return *status;
    prepareWebEngine();
    QApplication::setDesktopFileName("diglot");
    const QApplication application(argc, argv);
    setUpApplication();
    setUpAppearance();
    if (runsFromArchive())
        SystemBrowser::takeOverLinks();

    QStringList sources;
    for (const QString& path : parser.positionalArguments() + parser.values("source")) {
        if (const auto location = Location::of(path); !location)
            std::fprintf(stderr, "diglot: %s\n", qUtf8Printable(location.failure().message()));
        else if (parser.values("source").contains(path))
            sources.append(location->root);
    }
    MainWindow window;
    window.show();
    // With no window manager nothing else activates it, and shortcuts work only in an active window.
    window.activateWindow();
    if (parser.isSet("sample"))
        openSample(window);
    for (const QString& path : parser.positionalArguments())
        window.openPath(path, sources);
    if (!parser.isSet("sample") && parser.positionalArguments().isEmpty())
        window.recentProjects().reopenLast();
    return QApplication::exec();
}
