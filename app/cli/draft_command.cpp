#include "bilingual/translation_memory.h"
#include "checks/survey.h"
#include "cli/command.h"
#include "cli/interruptible_job.h"
#include "cli/service_options.h"
#include "drafting/applying.h"
#include "drafting/changed_project.h"
#include "drafting/drafting.h"
#include "review/renamed_pages.h"
#include "storage/git_history.h"
#include "text/paths.h"

namespace diglot::cli {
namespace {

struct DraftCounts {
    Index drafted = 0, refused = 0, unanswered = 0;
    bool hasFailed = false;
};

// A file means each page that it is a part of: a catalogue and a Python file may serve several.
QList<Page> pagesToDraft(const Project& project, const DocumentId& id) {
    if (const Page* page = id.part ? project.pages.of(id) : nullptr)
        return {*page};
    QList<Page> pages;
    for (const Page& page : id.part ? QList<Page>() : project.pages.all) {
        QStringList paths{page.files.chinese, page.files.english, page.homeTranslation.path};
        for (const Entry& entry : page.entries)
            paths.append(entry.docstring.path);
        if (std::ranges::any_of(
                paths, [&id](const QString& path) { return !path.isEmpty() && isWithin(id.path, path); }))
            pages.append(page);
    }
    return pages;
}

Result<QList<Page>> pagesToDraft(const Project& project, const QList<DocumentId>& ids) {
    QMap<QString, Page> pages;
    for (const DocumentId& id : ids) {
        const QList<Page> own = pagesToDraft(project, id);
        if (own.isEmpty() && !project.files.isFolder(id.path))
            return Failure{
                id.spelling(),
                Tr::tr("This is not a page of the project, nor the docstring of an entry on one.")};
        for (const Page& page : own)
            pages.insert(page.key(), page);
    }
    return pages.values();
}

// Each page is written as soon as it is ready, so that nothing is lost if the run ends early.
Result<> runDrafts(const Service& service, const Project& project, const DraftPlan& plan, bool onlyShows,
                   DraftCounts& counts) {
    ChangedProject shown(project);
    const auto deliver = [&](const PageDrafts& page) {
        sayFailures(page.refused + page.unanswered);
        counts.refused += page.refused.size();
        counts.unanswered += page.unanswered.size();
        const auto applied = AppliedDrafts::of(shown.project, page.page, page.drafts);
        const auto written = !applied    ? Result<>(applied.failure())
                             : onlyShows ? Result<>()
                                         : writeWorkspaceEdit(project.files, applied->edit);
        if (!written) {
            counts.hasFailed = true;
            return say(written.failure().message());
        }
        if (onlyShows)
            shown.apply(applied->edit);
        sayFailures(applied->leftOut);
        counts.drafted += applied->count;
        counts.refused += applied->leftOut.size();
    };
    Result<> outcome;
    runInterruptibly([&](const Progress& progress, const auto& setStage) {
        setStage(Tr::tr("Drafting"));
        outcome = requestDrafts(service, plan, deliver, progress);
    });
    for (const FileChange& change : shown.total())
        print(unifiedDiff(change).toUtf8());
    return outcome;
}

Exit draft(const QCommandLineParser& given) {
    const auto into = choice(given, "into", {"both", "zh", "en"});
    const auto service = into ? chosenService(given) : into.failure();
    if (!service)
        return fail(service.failure());
    DraftScope scope;
    if (*into != u"both")
        scope.language = *into == u"zh" ? Language::Chinese : Language::English;
    QMap<QString, std::pair<Project, QList<DocumentId>>> projects;
    for (const QString& path : given.positionalArguments()) {
        const auto subject = openPart(given, path);
        if (!subject || subject->project.settings.failure)
            return fail(subject ? *subject->project.settings.failure : subject.failure());
        auto& [project, ids] = projects[subject->project.files.root()];
        project = subject->project;
        ids.append(subject->document);
    }
    DraftCounts counts;
    Result<> outcome;
    for (auto each = projects.cbegin(); each != projects.cend() && outcome; ++each) {
        Project project = withRenamesFollowed(scannedInStage(each->first));
        sayFailures(project.failures);
        const auto pages = pagesToDraft(project, each->second);
        if (!pages)
            return fail(pages.failure());
        project.history = GitHistory::read(project.files.root());
        project.settings.habits = surveyHabits(project);
        const TranslationMemory memory = TranslationMemory::of(project);
        const DraftPlan plan = DraftPlan::of(project, *pages, scope, &memory);
        sayFailures(plan.leftAlone);
        if (plan.pages.isEmpty())
            continue;
        say(plan.estimate().describe(*service));
        outcome = runDrafts(*service, project, plan, given.isSet("diff"), counts);
    }
    say(Tr::tr("Drafted: %1. Refused: %2. Not answered: %3.")
            .arg(counts.drafted)
            .arg(counts.refused)
            .arg(counts.unanswered));
    if (!outcome)
        return fail(outcome.failure());
    return counts.hasFailed || counts.unanswered > 0 ? Exit::Failed
           : counts.refused > 0                      ? Exit::Found
                                                     : Exit::Success;
}

} // namespace

Command draftCommand() {
    return {"draft",
            Tr::tr("Have your own service draft what is missing or behind, and verify each reply."),
            {"PATH…"},
            serviceOptions() +
                QList<QCommandLineOption>{
                    {"into", Tr::tr("The language to write: both (the default), zh or en."), "LANGUAGE"},
                    {"diff", Tr::tr("Print the drafts as a patch, and change nothing.")}},
            draft};
}

} // namespace diglot::cli
