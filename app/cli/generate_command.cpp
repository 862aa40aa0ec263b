#include "checks/survey.h"
#include "cli/command.h"
#include "publish/api_pages.h"
#include "publish/public_api.h"

namespace diglot::cli {
namespace {

Exit generate(const QCommandLineParser& given) {
    const auto opened = openWithPackages(given);
    if (!opened)
        return fail(opened.failure());
    Project project = *opened;
    if (given.isSet("chinese"))
        project.settings.habits = surveyHabits(project);
    const GeneratedPages pages = generateApiPages(project, given.isSet("chinese"));
    sayFailures(pages.kept);
    if (const auto written = given.isSet("check") ? Result<>() : writeWhole(project.files, pages.changes);
        !written)
        return fail(written.failure());
    for (const FileChange& change : pages.changes) {
        if (given.isSet("check")) {
            say((!change.after   ? Tr::tr("no longer needed: %1")
                 : change.before ? Tr::tr("out of date: %1")
                                 : Tr::tr("missing: %1"))
                    .arg(change.path));
        } else {
            say((change.after ? Tr::tr("Wrote %1.") : Tr::tr("Removed %1.")).arg(change.path));
        }
    }
    if (pages.changes.isEmpty())
        say(Tr::tr("The API pages are up to date."));
    return given.isSet("check") && !pages.changes.isEmpty() ? Exit::Found : Exit::Success;
}

} // namespace

Result<Project> openWithPackages(const QCommandLineParser& given) {
    const auto subject = openSubject(given, given.positionalArguments().value(0, "."));
    if (!subject || subject->project.settings.failure)
        return subject ? *subject->project.settings.failure : subject.failure();
    const Project project = scannedInStage(subject->project);
    sayFailures(project.failures);
    python::Library library = project.library();
    const auto found = requirePackages(project, library);
    return found ? Result(project) : found.failure();
}

Command generateCommand() {
    return {"generate",
            Tr::tr("Write English stub pages and indexes for the public API."),
            {"[PROJECT]"},
            {{"check", Tr::tr("Write nothing, and exit with 1 if the pages are out of date.")},
             {"chinese", Tr::tr("Also write the missing Chinese pages, to be translated.")}},
            generate};
}

} // namespace diglot::cli
