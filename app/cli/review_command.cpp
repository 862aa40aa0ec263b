#include "cli/command.h"
#include "review/review.h"

namespace diglot::cli {
namespace {

Exit run(const QCommandLineParser& given) {
    const QStringList arguments = given.positionalArguments();
    const auto action = actionNamed(arguments[0]);
    if (!action)
        return fail({{},
                     Tr::tr("There is no review action “%1”. Use submit, approve, request-changes or reset.")
                         .arg(arguments[0])});
    const auto subject = openSubject(given, arguments[1]);
    if (!subject)
        return fail(subject.failure());
    const Project project = subject->project.scanned();
    if (project.configFailure)
        return fail(*project.configFailure);
    const Page* page = project.pageOf(subject->document);
    if (!page)
        return fail({arguments[1],
                     Tr::tr("This is not a page of the project, nor the docstring of an entry on one.")});
    if (!project.withheldSources.isEmpty())
        sayFailures(project.failures);
    if (const auto recorded = recordReview(project, *page, *action,
                                           given.isSet("as") ? given.value("as") : defaultReviewer(project));
        !recorded)
        return fail(recorded.failure());
    const PageStatus status = PageStatus::of(project, *page);
    sayFailures(status.log.failures);
    say(page->key() + ": " + reviewKey(status.review));
    return Exit::Success;
}

} // namespace

Command reviewCommand() {
    return {"review",
            Tr::tr("Record that a page was submitted, approved, sent back or reset."),
            {"submit|approve|request-changes|reset", "DOCUMENT"},
            {{"as", Tr::tr("The reviewer. By default, the name in git's configuration."), "NAME"}},
            run};
}

} // namespace diglot::cli
