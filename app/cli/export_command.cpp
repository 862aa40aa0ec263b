#include "cli/command.h"
#include "publish/site_export.h"

namespace diglot::cli {
namespace {

Exit run(const QCommandLineParser& given) {
    if (given.value("out").isEmpty())
        return fail({{}, Tr::tr("Name the output folder with --out.")});
    const auto to = choice(given, "to", {"html"});
    const auto subject = to ? openSubject(given, given.positionalArguments().value(0, ".")) : to.failure();
    if (!subject)
        return fail(subject.failure());
    const Project project = subject->project.scanned();
    const auto report = exportSite(project, {given.value("out"), given.isSet("all")});
    if (!report)
        return fail(report.failure());
    sayFailures(project.failures);
    for (const Failure& page : report->leftOut)
        say(Tr::tr("skipped %1: %2").arg(page.path, page.cause));
    sayFailures(report->notes);
    say(report->summary() + u' ' + report->indexFile);
    return Exit::Success;
}

} // namespace

Command exportCommand() {
    return {"export",
            Tr::tr("Write the approved pages as a static site."),
            {"[PROJECT]"},
            {{"out", Tr::tr("The output folder: new, empty, or holding an earlier export."), "DIR"},
             {"to", Tr::tr("html (the default)."), "FORMAT"},
             {"all", Tr::tr("Export every page, approved or not.")}},
            run};
}

} // namespace diglot::cli
