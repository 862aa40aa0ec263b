#include "cli/command.h"
#include "workspace/application.h"

#include <cstdio>

using namespace diglot;
using namespace diglot::cli;

namespace {

QString usage(const QList<Command>& commands) {
    QString text = Tr::tr("Usage: diglot-cli COMMAND [OPTION…]") + "\n\n";
    for (const Command& command : commands)
        text += "  " + command.name.leftJustified(10) + command.summary + u'\n';
    return text + u'\n' + Tr::tr("“diglot-cli COMMAND --help” describes a command.") + u'\n';
}

Exit run(Command command, const QStringList& arguments) {
    command.options.append(
        {"source", Tr::tr("Also read Python packages in this folder. May be repeated."), "DIR"});
    command.options.append({QStringList{"h", "help"}, Tr::tr("Show this help.")});
    QCommandLineParser parser;
    parser.addOptions(command.options);
    const QString synopsis = "diglot-cli " + command.name + u' ' + command.arguments.join(u' ');
    if (!parser.parse(arguments))
        return fail({{}, parser.errorText()});
    if (parser.isSet("help")) {
        QString text = synopsis + "\n\n" + command.summary + "\n\n";
        for (const QCommandLineOption& option : std::as_const(command.options))
            text += ("  --" + option.names().last() + u' ' + option.valueName()).leftJustified(20) +
                    option.description() + u'\n';
        print(text.toUtf8());
        return Exit::Success;
    }
    const Index given = parser.positionalArguments().size();
    if ((given > command.arguments.size() && command.arguments.filter("…").isEmpty()) ||
        given < command.arguments.size() - command.arguments.filter("[").size())
        return fail({{}, Tr::tr("The command is written: %1").arg(synopsis)});
    const Exit exit = command.run(parser);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return fail({{}, Tr::tr("The output cannot be written: %1").arg(qt_error_string(errno))});
    return exit;
}

} // namespace

int main(int argc, char** argv) {
    // Paths and output are UTF-8 in any locale, which Qt would otherwise warn about in the C locale.
    if (qEnvironmentVariable("LC_ALL") == u"C" || qEnvironmentVariable("LC_ALL") == u"POSIX")
        qputenv("LC_ALL", "C.UTF-8");
    qputenv("LC_CTYPE", "C.UTF-8");
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const QList<Command> commands{statusCommand(),   checkCommand(),    rulesCommand(),  alignCommand(),
                                  renderCommand(),   reviewCommand(),   exportCommand(), symbolsCommand(),
                                  generateCommand(), coverageCommand(), initCommand()};
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const QString name = arguments.value(0);
    if (const auto command = std::ranges::find(commands, name, &Command::name); command != commands.end())
        return int(run(*command, arguments));
    if (name == u"--version" || name == u"--help" || name == u"-h") {
        print((name == u"--version" ? "diglot-cli " + QCoreApplication::applicationVersion() + u'\n'
                                    : usage(commands))
                  .toUtf8());
        return 0;
    }
    std::fputs(qUtf8Printable(usage(commands)), stderr);
    return int(name.isEmpty() ? Exit::Failed : fail({{}, Tr::tr("There is no command “%1”.").arg(name)}));
}
