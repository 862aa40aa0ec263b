#include "cli/command.h"
#include "storage/operating_system.h"
#include "workspace/application.h"
#include "workspace/usage.h"

#include <cstdio>

using namespace diglot;
using namespace diglot::cli;

namespace {

QString overview(const QList<Command>& commands) {
    QString summary = Tr::tr("Check, review and export documentation kept in Chinese and English.") + u'\n';
    for (const Command& command : commands)
        summary += "\n  " + command.name.leftJustified(10) + command.summary;
    return Usage{
        Tr::tr("diglot-cli COMMAND [OPTION…]"),
        summary,
        {versionOption()},
        {Tr::tr("“diglot-cli COMMAND --help” describes a command."),
         Tr::tr(
             "The exit status is 0 on success, 1 if a check finds something, and 2 if the command fails.")}}
        .text();
}

Exit answer(const QString& text) {
    print(text.toUtf8());
    return Exit::Success;
}

Exit run(const Command& command, const QStringList& arguments) {
    const QString synopsis = "diglot-cli " + command.name + u' ' + command.arguments.join(u' ');
    const Usage usage{synopsis, command.summary, command.options + QList{sourceOption()}};
    QCommandLineParser parser;
    parser.addOptions(usage.allOptions());
    if (!parser.parse(arguments))
        return fail({{}, parser.errorText()});
    if (parser.isSet("help"))
        return answer(usage.text());
    const Index given = parser.positionalArguments().size();
    if ((given > command.arguments.size() && command.arguments.filter("…").isEmpty()) ||
        given < command.arguments.size() - command.arguments.filter("[").size())
        return fail({{}, Tr::tr("The command is written: %1").arg(synopsis)});
    return command.run(parser);
}

Exit dispatch(const QStringList& arguments) {
    const QList<Command> commands{statusCommand(),   checkCommand(),   rulesCommand(),  alignCommand(),
                                  renderCommand(),   reviewCommand(),  exportCommand(), symbolsCommand(),
                                  generateCommand(), extractCommand(), draftCommand(),  coverageCommand(),
                                  initCommand()};
    const QString name = arguments.value(0);
    if (const auto command = std::ranges::find(commands, name, &Command::name); command != commands.end())
        return run(*command, arguments);
    if (name == u"--help" || name == u"-h")
        return answer(overview(commands));
    if (name == u"--version" || name == u"-v")
        return answer(versionText());
    if (name.startsWith(u'-'))
        return fail({{}, Tr::tr("There is no option “%1” before a command.").arg(name)});
    std::fputs(qUtf8Printable(overview(commands)), stderr);
    return name.isEmpty() ? Exit::Failed : fail({{}, Tr::tr("There is no command “%1”.").arg(name)});
}

} // namespace

int main(int argc, char** argv) {
    os::growHeapInLargeSteps();
    useUtf8Locale();
    const QCoreApplication application(argc, argv);
    setUpApplication();
    const Exit exit = dispatch(QCoreApplication::arguments().mid(1));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return int(fail({{}, Tr::tr("The output cannot be written: %1").arg(qt_error_string(errno))}));
    return int(exit);
}
