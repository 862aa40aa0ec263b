#include "checks/changes/change_reach.h"
#include "checks/conflicts/merge_conflicts.h"
#include "checks/fixing/fixing.h"
#include "checks/known_problems.h"
#include "checks/link_checker.h"
#include "checks/survey.h"
#include "cli/check_output.h"
#include "cli/command.h"
#include "cli/history_reader.h"
#include "cli/interruptible_job.h"
#include "cli/service_options.h"
#include "drafting/meaning/meaning_check.h"
#include "publish/checked_pages.h"
#include "resolve/resolve.h"
#include "review/renamed_pages.h"
#include "review/review.h"
#include "storage/git_repository.h"
#include "storage/text_file.h"
#include "text/document_id.h"
#include "text/paths.h"

#include <span>

namespace diglot::cli {
namespace {

Checker checkerOf(const Project& project, const CheckSetup& setup) {
    if (!project.files.isFolder(reviewFolder))
        return {project, setup};
    return {project, setup,
            [&project](const Page& page) { return ReviewLog::read(project, page).baseline(); }};
}

QList<LocatedProblem> checked(const Project& project, const CheckSetup& setup, const QList<Page>& pages) {
    return inStage(Tr::tr("Checking"), [&](const Progress& progress) {
        return checkerOf(project, setup).check(pages, progress);
    });
}

// Each has what differs from the disk.
QStringList pathsThatDiffer(const Snapshot& first, const Snapshot& second) {
    QStringList paths = first.keys() + second.keys();
    paths.removeDuplicates();
    paths.removeIf([&](const QString& path) {
        return first.contains(path) && second.contains(path) && first[path] == second[path];
    });
    return paths;
}

/// One run of `check` on parts of one project.
class CheckRun {
public:
    CheckRun(const QCommandLineParser& given, const Project& opened, QList<DocumentId> addresses)
        : given_(given), addresses_(std::move(addresses)) {
        HistoryReader history(opened.files.root());
        const bool readsAll = addresses_.contains(DocumentId()) && !given.isSet("staged");
        project_ = readsAll ? scannedForReading(opened) : scannedInStage(opened);
        // This takes one core, and leaves the other to the survey.
        auto setup = std::async(std::launch::async, CheckSetup::of, project_);
        for (const DocumentId& id : std::as_const(addresses_))
            pages_ += pagesToCheck(project_, id);
        project_.settings.habits = surveyHabits(project_);
        setup_ = setup.get();
        keepUntilExit(project_);
        if (std::ranges::any_of(pages_, &Page::hasBothLanguages))
            project_.history = history.take();
        project_ = withRenamesFollowed(project_);
    }

    Result<QList<LocatedProblem>> run() {
        sayFailures(project_.failures + setup_.failures + project_.notices());
        if (const auto loaded = loadKnownProblems(); !loaded)
            return loaded.failure();
        if (const auto fixed = given_.isSet("fix") || given_.isSet("diff") ? fix() : Result<>(); !fixed)
            return fixed.failure();
        QList<LocatedProblem> problems = checked(project_, setup_, pages_);
        if (given_.isSet("external-links")) {
            problems += checkExternalLinks(project_, pages_);
            sortByGravity(problems);
        }
        if (given_.isSet("meaning")) {
            problems += askAboutMeaning();
            sortByGravity(problems);
        }
        if (given_.isSet("fix") || given_.isSet("diff"))
            std::ranges::for_each(unfixedFiles(problems), say);
        keepWanted(problems);
        if (!given_.isSet("write-baseline"))
            return problems;
        if (const auto written = KnownProblems(problems).write(
                project_.files, [this](const QString& path) { return isChecked(path); });
            !written)
            return written.failure();
        say(Tr::tr("Wrote %1.").arg(baselineFileName));
        return QList<LocatedProblem>();
    }

    /// Whether a file that was to be checked could not be read, or the service left a question open.
    bool isIncomplete() const {
        return hasServiceFailed_ ||
               std::ranges::any_of(project_.failures + project_.library().failures(),
                                   [this](const Failure& each) {
                                       return each.path != configFileName && isChecked(each.path) &&
                                              (!staged_ || staged_->contains(each.path));
                                   }) ||
               std::ranges::any_of(setup_.failures,
                                   [](const Failure& each) { return each.path != configFileName; });
    }

private:
    QList<LocatedProblem> askAboutMeaning() {
        const Service service = *chosenService(given_);
        const MeaningPlan plan = MeaningPlan::of(project_, pages_);
        if (const Estimate estimate = plan.estimate(service); estimate.requests > 0)
            say(estimate.describe(service));
        MeaningFindings findings;
        runInterruptibly([&](const Progress& progress, const auto& setStage) {
            setStage(Tr::tr("Comparing"));
            findings = checkMeaning(service, plan, progress);
        });
        if (findings.unusable > 0)
            say(Tr::tr(
                    "Answers that were dropped, since they could not be understood or quote what is not there: %1.")
                    .arg(findings.unusable));
        if (findings.failure)
            say(findings.failure->message());
        hasServiceFailed_ = findings.failure.has_value();
        return findings.problems;
    }

    bool isChecked(const QString& path) const {
        return std::ranges::any_of(addresses_,
                                   [&path](const DocumentId& id) { return isWithin(id.path, path); });
    }

    // A page is checked with its docstrings and its other language, but a file that was not named is neither
    // reported nor changed, unless it is one of those docstrings. A conflict anywhere on a page is reported,
    // since it stands for all else, and so is a difference of meaning, which is of both sides.
    void keepWanted(QList<LocatedProblem>& problems) const {
        problems.removeIf([this](const LocatedProblem& each) {
            return !isChecked(each.path) && project_.pages.facts.contains(each.path) &&
                   each.problem.rule != mergeConflictRule && each.problem.rule != u"meaning";
        });
        earlier_.dropWhereverMoved(problems);
        accepted_.dropFrom(problems);
    }

    Result<> loadKnownProblems() {
        if (!given_.isSet("no-baseline") && !given_.isSet("write-baseline")) {
            const auto known = KnownProblems::read(project_.files);
            if (!known)
                return known.failure();
            accepted_ = *known;
        }
        if (given_.isSet("since"))
            return loadProblemsAt(given_.value("since"));
        return given_.isSet("staged") ? loadProblemsAt("HEAD") : Result<>();
    }

    // What the other branch has changed since this one left it is none of this one's doing.
    Result<> loadProblemsAt(const QString& revision) {
        const GitRepository repository(project_.files.root());
        const auto base = repository.mergeBaseWith(revision);
        if (!base)
            return base.failure();
        const auto snapshot = given_.isSet("staged") ? repository.snapshotOf(*base, project_.files.snapshot())
                                                     : repository.snapshotOf(*base);
        if (!snapshot)
            return snapshot.failure();
        CheckedVersion before{project_};
        before.project.files.setSnapshot(*snapshot);
        const QStringList changed = pathsThatDiffer(*snapshot, project_.files.snapshot());
        const bool hasLostFile = std::ranges::any_of(
            changed, [this](const QString& path) { return !project_.files.isFile(path); });
        const auto renames = hasLostFile ? repository.renamesSince(*base) : QHash<QString, QString>();
        before.project = scannedInStage(before.project);
        before.project.pages.formerPaths = project_.pages.formerPaths;
        before.setup = CheckSetup::of(before.project);
        for (const DocumentId& id : addresses_)
            before.pages += pagesToCheck(before.project, {renames.key(id.path, id.path), id.part});
        if (given_.isSet("staged")) {
            CheckedVersion after{project_, setup_, pages_};
            narrowToChange(before, after, changed);
            pages_ = after.pages;
            staged_ = changed;
        }
        QList<LocatedProblem> problems = checked(before.project, before.setup, before.pages);
        for (LocatedProblem& located : problems)
            located.path = renames.value(located.path, located.path);
        earlier_ = KnownProblems(problems);
        return {};
    }

    Result<> fix() {
        const auto keepFixable = [this](QList<LocatedProblem>& problems) {
            keepWanted(problems);
            problems.removeIf([this](const LocatedProblem& each) { return !isChecked(each.path); });
        };
        const auto changes = inStage(Tr::tr("Fixing"), [&](const Progress& progress) {
            return fixAll(checkerOf(project_, setup_), pages_, keepFixable, progress);
        });
        if (!changes)
            return changes.failure();
        if (given_.isSet("diff")) {
            for (const FileChange& change : *changes)
                print(unifiedDiff(change).toUtf8());
        } else if (const auto written = writeWhole(project_.files, *changes); !written) {
            return written;
        }
        say((given_.isSet("diff") ? Tr::tr("Files that would be fixed: %1.") : Tr::tr("Files fixed: %1."))
                .arg(changes->size()));
        project_ = scannedInStage(project_);
        return {};
    }

    const QCommandLineParser& given_;
    const QList<DocumentId> addresses_;
    Project project_;
    CheckSetup setup_;
    QList<Page> pages_;
    KnownProblems accepted_;
    KnownProblems earlier_;
    /// With `--staged`, the files that the commit would change.
    std::optional<QStringList> staged_;
    bool hasServiceFailed_ = false;
};

Result<Subject> openChecked(const QCommandLineParser& given, const QString& path) {
    auto subject = openPart(given, path);
    if (!subject || !given.isSet("staged"))
        return subject;
    if (given.isSet("fix") || given.isSet("write-baseline"))
        return Failure{{}, Tr::tr("--staged only reads. Use it without --fix and --write-baseline.")};
    Project& project = subject->project;
    const auto index = GitRepository(project.files.root()).snapshotOf({});
    if (!index)
        return index.failure();
    project.files.setSnapshot(*index);
    const QStringList tags = project.sites.chosenTags;
    project = Project::of(project.files, project.sources.extra);
    project.sites.chosenTags = tags;
    return subject;
}

Exit check(const QCommandLineParser& given) {
    const auto format = choice(given, "format", {"text", "json", "github", "sarif"});
    if (!format)
        return fail(format.failure());
    if (const auto service = given.isSet("meaning") ? chosenService(given) : Service(); !service)
        return fail(service.failure());
    QMap<QString, std::pair<Project, QList<DocumentId>>> projects;
    for (const QString& path :
         given.positionalArguments().isEmpty() ? QStringList{"."} : given.positionalArguments()) {
        const auto subject = openChecked(given, path);
        if (!subject || subject->project.settings.failure)
            return fail(subject ? *subject->project.settings.failure : subject.failure());
        const QString file = subject->document.path;
        const bool isFolder = subject->project.files.isFolder(file);
        const bool isKnownByName = isFolder || isPageFile(file) || formatOf(file) == Format::Python;
        const Project known = isKnownByName ? subject->project : subject->project.scanned();
        if (!isKnownByName && !known.pages.of(file))
            return fail({path, Tr::tr("This is neither a page nor a Python file.")});
        if (const auto text = isFolder ? QString() : documentText(known, subject->document); !text)
            return fail(text.failure());
        auto& [project, addresses] = projects[subject->project.files.root()];
        project = subject->project;
        addresses.append(subject->document);
    }
    QList<LocatedProblem> problems;
    bool isIncomplete = false;
    for (const auto& [project, addresses] : std::as_const(projects)) {
        CheckRun run(given, project, addresses);
        auto found = run.run();
        if (!found)
            return fail(found.failure());
        // GitHub finds a file by its path from the top of the repository.
        const QString prefix = *format == u"github" || *format == u"sarif"
                                   ? GitRepository(project.files.root()).prefix()
                                   : QString();
        for (LocatedProblem& located : prefix.isEmpty() ? std::span<LocatedProblem>() : std::span(*found))
            located.path = joinPath(prefix, located.path);
        problems += std::move(*found);
        isIncomplete = isIncomplete || run.isIncomplete();
    }
    keepUntilExit(problems);
    if (!given.isSet("diff"))
        printProblems(problems, *format);
    const auto count = [&problems](Severity severity) {
        return std::ranges::count(problems, severity,
                                  [](const LocatedProblem& each) { return each.problem.severity; });
    };
    say(Tr::tr("Errors: %1. Warnings: %2. Notes: %3.")
            .arg(count(Severity::Error))
            .arg(count(Severity::Warning))
            .arg(count(Severity::Info)));
    return isIncomplete                              ? Exit::Failed
           : count(Severity::Info) < problems.size() ? Exit::Found
                                                     : Exit::Success;
}

} // namespace

Command checkCommand() {
    return {
        "check",
        Tr::tr("Find where the languages and the code disagree, and mistakes in markup and style."),
        {"[PATH…]"},
        QList<QCommandLineOption>{
            {"format", Tr::tr("text (the default), json, github or sarif."), "FORMAT"},
            {"fix", Tr::tr("Apply the safe fixes, then report what is left.")},
            {"diff", Tr::tr("Print what --fix would change, and change nothing.")},
            {"since", Tr::tr("Report only what is new since this git revision."), "REV"},
            {"staged", Tr::tr("Check what git would commit, and report only what is new in it.")},
            {"write-baseline", Tr::tr("Accept today's problems, so that later runs report only new ones.")},
            {"no-baseline", Tr::tr("Report accepted problems too.")},
            {"external-links", Tr::tr("Also ask the web for every link.")},
            {"meaning", Tr::tr("Also ask your own service whether counterparts say the same.")},
            tagOption()} +
            serviceOptions(),
        check};
}

} // namespace diglot::cli
