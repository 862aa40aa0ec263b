#include "workspace/page_examiner.h"

#include "checks/known_problems.h"
#include "storage/git_repository.h"
#include "text/line_diff.h"
#include "text/line_index.h"

namespace diglot {
namespace {

QList<UncommittedChange> uncommittedLines(const ProjectFiles& files, const GitRepository& repository,
                                          const QString& path) {
    const auto bytes = repository.fileAt("HEAD", path);
    const auto before = bytes ? TextFile::decode(*bytes, path) : bytes.failure();
    const auto now = before ? files.text(path) : before.failure();
    if (!now)
        return {};
    const LineIndex lines(*now);
    const LineIndex formerLines(before->text());
    // With their line ends. A number past the last line is the end of the text.
    const auto extentOf = [](Range numbers, const LineIndex& index, Index size) {
        const auto startOf = [&](Index number) {
            return number < index.count() ? index.line(number).begin : size;
        };
        return Range{startOf(numbers.begin), startOf(numbers.end)};
    };
    QList<UncommittedChange> changes;
    for (const Hunk& hunk : diffLines(before->text(), *now))
        changes.append(
            {{lines.line(hunk.after.begin).begin,
              lines.line(std::max(hunk.after.end - 1, hunk.after.begin)).end},
             {extentOf(hunk.after, lines, now->size()),
              extentOf(hunk.before, formerLines, before->text().size()).of(before->text()).toString()}});
    return changes;
}

} // namespace

PageReport PageReport::of(const Checker& checker, const Page& page, const DocumentId& shown) {
    const Project& project = checker.project;
    python::Library library = project.library();
    QHash<QString, FileStamp> stamps;
    QList<DocumentId> addresses{page.files.chinese, page.files.english, shown};
    std::ranges::transform(page.entries, std::back_inserter(addresses), &Entry::docstring);
    for (const DocumentId& id : std::as_const(addresses)) {
        if (const QString path = id.path; !path.isEmpty() && !stamps.contains(path))
            stamps.insert(path, project.files.stamp(path));
    }
    PageReport report{PageReading::of(project, library, page)};
    report.stamps = stamps;
    report.findings = checker.examine(report.reading, library);
    const ReviewLog log = ReviewLog::read(project, page);
    report.threads = placeComments(threadsOf(log), report.reading);
    report.checklist = checklistOf(project, log, report.findings.problems);
    if (!shown.isEmpty() && shown != page.files.english)
        report.findings.problems +=
            checker.examine(PageReading::of(project, library, Page::ofPython(shown)), library).problems;
    sortByGravity(report.findings.problems);
    report.unaccepted = report.findings.problems;
    if (const auto known = KnownProblems::read(project.files))
        known->dropFrom(report.unaccepted);
    QSet<QString> paths{shown.path, page.files.english};
    for (const Reading* reading : report.reading.documents())
        paths.insert(reading->id.path);
    const GitRepository repository(project.files.root());
    for (const QString& path : std::as_const(paths))
        report.uncommitted.insert(path, uncommittedLines(project.files, repository, path));
    return report;
}

PageExaminer::PageExaminer(QObject* parent)
    : QObject(parent), job_(BackgroundJob::Urgency::Page, [this] { return prepare(); }) {
    pause_.setSingleShot(true);
    pause_.setInterval(120);
    connect(&pause_, &QTimer::timeout, &job_, &BackgroundJob::request);
    // Queued, since a request may open a dialog, and must find the report shown in the editors.
    connect(this, &PageExaminer::examined, this, &PageExaminer::answerRequests, Qt::QueuedConnection);
}

void PageExaminer::whenCurrent(const std::function<void(const PageReport&)>& act) {
    requests_.append(act);
    answerRequests();
}

void PageExaminer::answerRequests() {
    // Each answer may edit the text, so the next is tested afresh.
    while (!requests_.isEmpty() && workspace_) {
        emit aboutToAnswer();
        if (!isCurrent())
            return;
        // A file that is not open changes with no edit to announce it.
        const ProjectFiles files = workspace_->snapshot().files;
        if (!std::ranges::all_of(report_.stamps.keys(), [&](const QString& path) {
                return files.stamp(path) == report_.stamps.value(path);
            })) {
            ++revision_;
            return job_.request();
        }
        requests_.takeFirst()(PageReport(report_));
    }
}

void PageExaminer::setPage(const Workspace* workspace, const Page& page, const DocumentId& shown) {
    // The docstrings of its entries are part of the page already.
    const bool isEntry = std::ranges::find(page.entries, shown, &Entry::docstring) != page.entries.end();
    const DocumentId extra = isEntry || !isPython(formatOf(shown)) ? DocumentId() : shown;
    if (workspace == workspace_ && page == page_ && extra == shown_)
        return;
    if (workspace != workspace_ && workspace_)
        workspace_->disconnect(this);
    if (workspace != workspace_ && workspace) {
        connect(workspace, &Workspace::edited, this, [this] {
            ++revision_;
            pause_.start();
        });
        for (const auto signal : {&Workspace::scanned, &Workspace::loaded})
            connect(workspace, signal, this, [this] { job_.request(); });
    }
    const bool isAnother = std::exchange(workspace_, workspace) != workspace || page.id() != page_.id();
    page_ = page;
    shown_ = extra;
    ++revision_;
    job_.request();
    if (isAnother) {
        supersede(report_, {});
        emit examined();
    }
}

BackgroundJob::Work PageExaminer::prepare() {
    const auto checker =
        workspace_ && !page_.key().isEmpty() ? std::optional(workspace_->checker()) : std::nullopt;
    return [this, checker, page = page_, shown = shown_, revision = revision_](const Progress&) {
        return [this, revision, report = checker ? PageReport::of(*checker, page, shown) : PageReport()] {
            if (revision != revision_)
                return;
            supersede(report_, report);
            reportedRevision_ = revision;
            emit examined();
        };
    };
}

} // namespace diglot
