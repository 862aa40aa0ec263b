#include "workspace/usage.h"

#include "text/tr.h"
#include "workspace/application.h"

#include <cstdio>

namespace diglot {

QList<QCommandLineOption> Usage::allOptions() const {
    return options + QList{QCommandLineOption({"h", "help"}, Tr::tr("Show this help."))};
}

QString Usage::text() const {
    QString rows;
    for (const QCommandLineOption& option : allOptions()) {
        if (option.flags().testFlag(QCommandLineOption::HiddenFromHelp))
            continue;
        const QStringList names = option.names();
        const QString spelling =
            (names.size() > 1 ? u'-' + names.first() + ", --" : QString("--")) + names.last();
        rows += "  " + (spelling + u' ' + option.valueName()).trimmed().leftJustified(16) + "  " +
                option.description() + u'\n';
    }
    QString text = Tr::tr("Usage: %1").arg(synopsis) + "\n\n" + summary + "\n\n" + rows;
    for (const QString& note : notes)
        text += u'\n' + note + u'\n';
    return text;
}

QCommandLineOption sourceOption() {
    return {"source", Tr::tr("Also read Python packages in this folder. May be repeated."), "DIR"};
}

QCommandLineOption versionOption() {
    return {QStringList{"v", "version"}, Tr::tr("Show the version.")};
}

QString versionText() {
    return QCoreApplication::applicationName() + u' ' + QCoreApplication::applicationVersion() + u'\n';
}

void useUtf8Locale() {
    if (qEnvironmentVariable("LC_ALL") == u"C" || qEnvironmentVariable("LC_ALL") == u"POSIX")
        qputenv("LC_ALL", "C.UTF-8");
    qputenv("LC_CTYPE", "C.UTF-8");
}

std::optional<int> readCommandLine(int argc, char** argv, Usage (*describe)(), QCommandLineParser& parser) {
    const Usage usage = describe();
    const QCommandLineOption helpAll("help-all");
    parser.addOptions(usage.allOptions() + QList{helpAll});
    // Qt's own options are words after one dash.
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const QStringList words(argv, argv + argc);
    const bool isSound = parser.parse(words);
    const bool wantsHelp = parser.isSet("help") || parser.isSet(helpAll);
    const qsizetype given = parser.positionalArguments().size();
    if (isSound && !wantsHelp && !parser.isSet("version") && given >= usage.fewestArguments &&
        given <= usage.mostArguments.value_or(argc))
        return {};

    useUtf8Locale();
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const Usage translated = describe();
    if (isSound && (wantsHelp || parser.isSet("version"))) {
        std::fputs(qUtf8Printable(wantsHelp ? translated.text() : versionText()), stdout);
        return std::fflush(stdout) == 0 ? 0 : 2;
    }
    const QString mistake =
        isSound ? Tr::tr("The command is written: %1").arg(translated.synopsis) : parser.errorText();
    std::fprintf(stderr, "%s: %s\n", qUtf8Printable(QCoreApplication::applicationName()),
                 qUtf8Printable(mistake));
    return 2;
}

} // namespace diglot
