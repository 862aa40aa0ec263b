#include "cli/command.h"
#include "cli/interruptible_job.h"
#include "publish/extraction.h"

namespace diglot::cli {
namespace {

Exit extract(const QCommandLineParser& given) {
    const auto subject = openSubject(given, given.positionalArguments().value(0, "."));
    // With the settings lost, pages that they exclude would get messages.
    if (!subject || subject->project.settings.failure)
        return fail(subject ? *subject->project.settings.failure : subject.failure());
    const Project project = scannedInStage(subject->project);
    const auto extraction = inStage(Tr::tr("Extracting the messages"), [&](const Progress& progress) {
        return Extraction::of(project, {given.value("language")}, progress);
    });
    if (!extraction)
        return fail(extraction.failure());
    const bool onlyChecks = given.isSet("check");
    if (const auto written = onlyChecks ? Result<>() : writeWhole(project.files, extraction->changes);
        !written)
        return fail(written.failure());
    for (const QString& summary : extraction->summaries)
        say(onlyChecks ? Tr::tr("out of date: %1").arg(summary) : summary);
    sayFailures(extraction->skipped);
    if (extraction->changes.isEmpty() && extraction->skipped.isEmpty())
        say(Tr::tr("The catalogues are up to date."));
    return !extraction->skipped.isEmpty()                 ? Exit::Failed
           : onlyChecks && !extraction->changes.isEmpty() ? Exit::Found
                                                          : Exit::Success;
}

} // namespace

Command extractCommand() {
    return {"extract",
            Tr::tr("Bring the gettext catalogues up to date with the pages."),
            {"[PROJECT]"},
            {{"check", Tr::tr("Write nothing, and exit with 1 if a catalogue is out of date.")},
             {"language", Tr::tr("Start catalogues for this language: zh_CN or en."), "CODE"}},
            extract};
}

} // namespace diglot::cli
