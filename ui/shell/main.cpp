#include "preview/preview_profile.h"
#include "project/location.h"
#include "shell/appearance.h"
#include "shell/main_window.h"
#include "shell/project_commands.h"
#include "shell/recent_projects.h"
#include "workspace/application.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

using namespace diglot;

int main(int argc, char** argv) {
    // Help and version must work with no display.
    const QStringList words(argv + 1, argv + argc);
    if (std::ranges::any_of(words, [](const QString& word) {
            return QStringList{"-h", "--help", "-v", "--version"}.contains(word);
        }))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    prepareWebEngine();
    const QApplication application(argc, argv);
    setUpApplication();
    setUpAppearance();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("An editor for documentation kept in Chinese and English."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"sample", Tr::tr("Open a writable copy of the sample project.")});
    parser.addOption({"source", Tr::tr("Also read Python packages in this folder. May be repeated."), "DIR"});
    parser.addPositionalArgument("PATH", Tr::tr("A folder, a file, or the docstring FILE.py::NAME."),
                                 "[PATH]");
    parser.process(application);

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
