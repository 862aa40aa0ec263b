#include "cli/command.h"
#include "cli/interruptible_job.h"
#include "publish/export.h"

namespace diglot::cli {
namespace {

Exit exportPages(const QCommandLineParser& given) {
    if (given.value("out").isEmpty())
        return fail({{}, Tr::tr("Name the output folder with --out.")});
    const QStringList formats{"html", "pdf", "source"};
    const auto to = choice(given, "to", formats);
    const auto language = to ? choice(given, "language", {"both", "zh", "en"}) : to;
    const auto subject =
        language ? openSubject(given, given.positionalArguments().value(0, ".")) : language.failure();
    if (!subject)
        return fail(subject.failure());
    const Project project = given.isSet("all") && !given.isSet("page") ? scannedForReading(subject->project)
                                                                       : scannedInStage(subject->project);
    ExportOptions options{
        given.value("out"),   given.isSet("all"), ExportFormat(formats.indexOf(*to)), {}, {},
        given.isSet("facing")};
    if (given.isSet("time-limit"))
        options.secondsPerBook = given.value("time-limit").toInt();
    if (options.secondsPerBook <= 0)
        return fail({{}, Tr::tr("--time-limit takes a number of seconds, 1 or more.")});
    if (*language != u"both")
        options.language = *language == u"zh" ? Language::Chinese : Language::English;
    for (const QString& path : given.values("page")) {
        const Page* page = project.pages.of(path);
        page = page ? page : project.pages.of(project.files.relative(QFileInfo(path).absoluteFilePath()));
        if (!page)
            return fail(
                {path, Tr::tr("This is not a page of the project, nor the docstring of an entry on one.")});
        options.selection.append(page->key());
    }
    Result<ExportReport> report;
    runInterruptibly([&](const Progress& progress, const StageListener& listener) {
        report = exportProject(project, options, progress, listener);
    });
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
            Tr::tr("Write the approved pages as a site, a PDF or their sources."),
            {"[PROJECT]"},
            {{"out", Tr::tr("The output folder: new, empty, or holding an earlier export."), "DIR"},
             {"to", Tr::tr("html (the default), pdf or source."), "FORMAT"},
             {"all", Tr::tr("Export pages that are not approved too.")},
             {"page", Tr::tr("Export only this page. May be repeated."), "FILE"},
             {"language", Tr::tr("both (the default), zh or en."), "CODE"},
             {"facing", Tr::tr("Make one PDF with the languages in facing columns.")},
             {"time-limit",
              Tr::tr("Give up on a PDF that takes longer to print. The default is %1.")
                  .arg(ExportOptions().secondsPerBook),
              "SECONDS"},
             tagOption()},
            exportPages};
}

} // namespace diglot::cli
