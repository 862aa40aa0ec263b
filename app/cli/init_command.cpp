#include "cli/command.h"
#include "project/settings/permissions.h"

#include <QFileInfo>

namespace diglot::cli {
namespace {

Exit run(const QCommandLineParser& given) {
    const auto subject = openSubject(given, given.positionalArguments().value(0, "."));
    if (!subject)
        return fail(subject.failure());
    if (subject->project.settings.failure)
        return fail(*subject->project.settings.failure);
    const QString file = subject->project.files.absolute(configFileName);
    if (QFileInfo::exists(file))
        return fail({file, Tr::tr("The project has its settings already. Edit this file to change them.")});
    const Project project = scannedInStage(subject->project);
    sayFailures(project.failures);
    if (const auto written = writeConfig(project.files, project.foundConfig()); !written)
        return fail(written.failure());
    for (const QString& source : project.sources.extra)
        permitFolder(project.files.root(), source);
    say(Tr::tr("Wrote %1.").arg(file));
    return Exit::Success;
}

} // namespace

Command initCommand() {
    return {
        "init", Tr::tr("Write what was found about a project to its diglot.toml."), {"[PROJECT]"}, {}, run};
}

} // namespace diglot::cli
