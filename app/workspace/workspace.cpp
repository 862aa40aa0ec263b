#include "workspace/workspace.h"

#include "checks/survey.h"
#include "drafting/new_counterpart.h"
#include "project/settings/permissions.h"
#include "publish/extraction.h"
#include "review/renamed_pages.h"
#include "storage/disk.h"
#include "storage/git_history.h"
#include "text/paths.h"

#include <QDirListing>
#include <QFileInfo>

namespace diglot {
namespace {

QStringList foldersToWatch(const Project& project) {
    QStringList folders;
    for (const QString& folder : project.folders)
        folders.append(project.files.absolute(folder));
    if (const QString stored = project.files.absolute(folderOf(reviewFolder)); QFileInfo(stored).isDir()) {
        folders.append(stored);
        for (const auto& entry :
             QDirListing(stored, QDirListing::IteratorFlag::Recursive | QDirListing::IteratorFlag::DirsOnly))
            folders.append(entry.filePath());
    }
    return folders;
}

// Whether an edit of one of `paths` can change the page's status.
bool mayBeAffected(const Page& page, const PageStatus& status, const QSet<QString>& paths) {
    if (!status.log.last(ReviewAction::Approve) && page.kind != Page::Catalogue) {
        return paths.contains(page.files.chinese) || paths.contains(page.files.english) ||
               std::ranges::any_of(page.entries, [&paths](const Entry& entry) {
                   return paths.contains(entry.docstring.path);
               });
    }
    // Any Python file may supply a docstring, and an approval lists the files that a page includes.
    return std::ranges::any_of(paths, [&](const QString& path) {
        return path == page.files.chinese || path == page.files.english || formatOf(path) == Format::Python ||
               std::ranges::any_of(status.log.events, [&path](const ReviewEvent& event) {
                   return event.content.chinese.contains(path) || event.content.english.contains(path);
               });
    });
}

} // namespace

Workspace::Workspace(const QString& root, const QStringList& extraSources,
                     std::chrono::milliseconds scanDelay)
    : project_(Project::open(root, extraSources)),
      changeHistory_(project_.files, [this](const QString& path) { return bufferFor(path); }),
      scanJob_(BackgroundJob::Urgency::Project, [this] { return prepareScan(); }),
      surveyJob_(BackgroundJob::Urgency::Project, [this] { return prepareSurvey(); }),
      historyJob_(BackgroundJob::Urgency::Project, [this] { return prepareHistory(); }),
      statusJob_(BackgroundJob::Urgency::Project, [this] { return prepareStatuses(); }) {
    outlines_.fill(std::make_shared<const PageOutline>());
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(250);
    connect(&typingPause_, &QTimer::timeout, this, &Workspace::followTyping);
    connect(&watcher_, &ChangeWatcher::hinted, this, &Workspace::refresh);
    connect(&scanJob_, &BackgroundJob::progressed, this, &Workspace::scanProgressed);
    if (scanDelay.count() > 0)
        QTimer::singleShot(scanDelay, this, &Workspace::startScan);
    else
        startScan();
}

void Workspace::startScan() {
    if (!project_.isScanned && !scanJob_.isRunning())
        scanJob_.request();
}

Workspace::~Workspace() {
    // The buffers that only the history holds go with it, and must not report back.
    for (const auto& buffer : buffers())
        buffer->disconnect(this);
}

Checker Workspace::checker() const {
    Project project = snapshot();
    project.isScanned = isLoaded_;
    return {project, checkSetup_,
            [project](const Page& page) { return ReviewLog::read(project, page).baseline(); }};
}

Result<> Workspace::apply(const WorkspaceEdit& edit, const Buffer* origin) {
    const auto applied = changeHistory_.apply(edit, origin);
    if (applied)
        followFiles(edit);
    return applied;
}

Result<bool> Workspace::undoOrRedo(ChangeHistory::Direction direction, const Buffer* active) {
    const auto edit = changeHistory_.undoOrRedo(direction, active);
    if (!edit)
        return edit.failure();
    followFiles(*edit);
    return !edit->isEmpty();
}

void Workspace::followFiles(const WorkspaceEdit& edit) {
    QMap<QString, QString> newPaths;
    for (const FileChange& change : edit) {
        if (!change.after || !change.movedTo.isEmpty())
            newPaths.insert(change.path, change.movedTo);
    }
    if (!std::ranges::all_of(edit, &FileChange::isEdit))
        refresh();
    if (!newPaths.isEmpty())
        emit filesMoved(newPaths);
}

Project Workspace::snapshot() const {
    QHash<QString, QString> unsaved;
    for (const auto& buffer : buffers()) {
        if (buffer->isModified() || !buffer->chosenEncoding().isEmpty())
            unsaved.insert(buffer->path(), buffer->text());
    }
    Project project = project_;
    project.files.setUnsaved(unsaved);
    return project;
}

QList<Failure> Workspace::failures() const {
    return project_.failures + checkSetup_.failures + statusSummary_.failures;
}

QList<std::shared_ptr<Buffer>> Workspace::buffers() const {
    QList<std::shared_ptr<Buffer>> open;
    for (const auto& weak : buffers_) {
        if (const auto buffer = weak.lock())
            open.append(buffer);
    }
    return open;
}

QList<std::shared_ptr<Buffer>> Workspace::modifiedBuffers() const {
    auto modified = buffers();
    modified.removeIf([](const auto& buffer) { return !buffer->isModified(); });
    std::ranges::sort(modified, {}, &Buffer::path);
    return modified;
}

Result<std::shared_ptr<Buffer>> Workspace::bufferFor(const QString& path) {
    buffers_.removeIf([](const auto& entry) { return entry.value().expired(); });
    if (const auto known = buffers_.value(path).lock())
        return known;
    const auto buffer = Buffer::open(project_.files, path);
    if (!buffer)
        return buffer;
    buffers_.insert(path, *buffer);
    const auto noteEdit = [this, path] {
        editedPaths_.insert(path);
        typedPaths_.insert(path);
        typingPause_.start();
        emit edited();
    };
    connect(buffer->get(), &Buffer::edited, this, noteEdit);
    connect(buffer->get(), &Buffer::edited, this, [this] { changeHistory_.noteEdit(); });
    connect(buffer->get(), &QObject::destroyed, this, noteEdit);
    connect(buffer->get(), &Buffer::stateChanged, this, &Workspace::buffersChanged);
    connect(buffer->get(), &Buffer::aboutToBeWritten, this, [this, path] { followOriginal(path); });
    connect(buffer->get(), &Buffer::saved, this, &Workspace::writeFollowedCatalogues);
    connect(buffer->get(), &Buffer::saved, &scanJob_, &BackgroundJob::request);
    return buffer;
}

// What a message said before is known only until its file is written.
void Workspace::followOriginal(const QString& path) {
    followedCatalogues_ = translationsFollowing(snapshot(), path);
}

// A catalogue that has unsaved translations waits for the writer to save those. If one cannot be written, its
// old entries are still offered as fuzzy wherever they are alike enough.
void Workspace::writeFollowedCatalogues() {
    for (const FileChange& change : std::exchange(followedCatalogues_, {})) {
        const auto buffer = bufferFor(change.path);
        if (!buffer || (*buffer)->text() != change.before)
            continue;
        const bool wasSaved = !(*buffer)->isModified();
        (*buffer)->apply(difference(*change.before, *change.after), nullptr);
        if (wasSaved)
            std::ignore = (*buffer)->save();
    }
}

Result<std::shared_ptr<Document>> Workspace::open(const DocumentId& id) {
    documents_.removeIf([](const auto& entry) { return entry.value().expired(); });
    if (const auto known = documents_.value(id).lock())
        return known;
    const auto buffer = bufferFor(id.path);
    if (!buffer)
        return buffer.failure();
    const auto document = std::make_shared<Document>(
        project_.completed(id), *buffer, [this] { return snapshot(); },
        [this](const WorkspaceEdit& edit) { return apply(edit); });
    documents_.insert(id, document);
    watchFiles();
    return document;
}

void Workspace::watchFiles() {
    QStringList files{project_.files.absolute(configFileName)};
    for (const auto& site : std::as_const(project_.sites.configured)) {
        for (const QString& path : site->configurationFiles)
            files.append(project_.files.absolute(path));
    }
    // A configuration that is broken has no site, and may be mended.
    for (const Failure& failure : std::as_const(project_.failures)) {
        if (Sites::isConfiguration(fileNameOf(failure.path)))
            files.append(project_.files.absolute(failure.path));
    }
    for (const auto& buffer : buffers())
        files.append(project_.files.absolute(buffer->path()));
    watcher_.watchFiles(files);
}

void Workspace::invalidateDocuments() {
    for (const auto& weak : documents_.values()) {
        if (const auto document = weak.lock())
            document->invalidate();
    }
}

void Workspace::followTyping() {
    statusJob_.request();
    const QSet<QString> typed = std::exchange(typedPaths_, {});
    for (const auto& weak : documents_.values()) {
        // A whole file has followed its own edits, and the next key would wait for it to be read again.
        if (const auto document = weak.lock();
            document && (document->id().part || typed != QSet{document->id().path}))
            document->invalidate();
    }
}

void Workspace::refresh() {
    for (const auto& buffer : buffers())
        buffer->compareWithDisk();
    scanJob_.request();
}

BackgroundJob::Work Workspace::prepareScan() {
    Project previous = project_;
    previous.sites.chosenTags = tags_;
    return [this, previous, known = outlines_](const Progress& progress) {
        using enum PageOutline::Order;
        const Project project = withRenamesFollowed(previous.scanned(progress));
        const std::array outlines{PageOutline::of(project, OfSite, known[size_t(OfSite)]),
                                  PageOutline::of(project, ByFolder, known[size_t(ByFolder)])};
        return [this, project, outlines, setup = CheckSetup::of(project), folders = foldersToWatch(project)] {
            Project before = std::exchange(project_, project);
            project_.settings.habits.votes = before.settings.habits.votes;
            project_.history = before.history;
            supersede(outlines_, outlines);
            checkSetup_ = setup;
            changeHistory_.setFiles(project_.files);
            // Habits change slowly, so they are counted again only when pages come or go.
            if (std::exchange(surveyedPages_, project.pages.all.size()) != project.pages.all.size() ||
                project.sources.roots != before.sources.roots)
                surveyJob_.request();
            else
                historyJob_.request();
            watcher_.watchFolders(folders);
            watchFiles();
            refreshStatuses();
            emit scanned();
            invalidateDocuments();
            supersede(before, {});
        };
    };
}

BackgroundJob::Work Workspace::prepareSurvey() {
    return [this, project = project_](const Progress&) {
        return [this, habits = surveyHabits(project)] {
            project_.settings.habits.votes = habits.votes;
            isLoaded_ = true;
            historyJob_.request();
            emit loaded();
        };
    };
}

BackgroundJob::Work Workspace::prepareHistory() {
    return [this, root = project_.files.root(), known = project_.history](const Progress& progress) {
        return
            [this, history = GitHistory::read(root, known, progress), branch = GitRepository(root).branch()] {
                const bool isNew = project_.history != history;
                supersede(project_.history, history);
                if (isNew)
                    refreshStatuses();
                if (std::exchange(branch_, branch) != branch || isNew)
                    emit loaded();
            };
    };
}

void Workspace::refreshStatuses() {
    allStatusesAreStale_ = true;
    statusJob_.request();
}

BackgroundJob::Work Workspace::prepareStatuses() {
    return [this, project = snapshot(), known = statuses_, all = std::exchange(allStatusesAreStale_, false),
            edited = std::exchange(editedPaths_, {})](const Progress& progress) {
        QHash<QString, PageStatus> statuses;
        StatusSummary summary;
        for (const Page& page : project.pages.all) {
            const PageStatus old = known.value(page.key());
            if (!progress(statuses.size(), project.pages.all.size()))
                break;
            const PageStatus status =
                all || mayBeAffected(page, old, edited) ? PageStatus::of(project, page, &old) : old;
            statuses.insert(page.key(), status);
            summary.approved += status.review == ReviewState::Approved ? 1 : 0;
            summary.failures += status.log.failures;
            if (status.review != old.review || status.translation != old.translation)
                summary.changed.append(page.key());
        }
        return [this, statuses, summary] {
            supersede(statuses_, statuses);
            supersede(statusSummary_, summary);
            emit statusesChanged();
        };
    };
}

QString Workspace::counterpartPathOf(const Page& page) const {
    return newCounterpartPath(project_, page);
}

Result<QString> Workspace::createCounterpart(const Page& page) {
    const auto started = newCounterpart(snapshot(), page);
    const auto created = started ? apply(*started) : started.failure();
    return created ? Result(counterpartPathOf(page)) : created.failure();
}

Result<> Workspace::review(const Page& page, const ReviewEvent& event) {
    const auto recorded = recordAsWriter(project_, page, event);
    scanJob_.request();
    return recorded;
}

Result<> recordAsWriter(const Project& project, Page page, ReviewEvent event) {
    if (project.settings.failure)
        return *project.settings.failure;
    // The last scan may predate a save that added an entry.
    if (python::Library library = project.library();
        !page.files.chinese.isEmpty() && page.kind != Page::Catalogue)
        page.entries = project.linked(
            PageFacts::read(project.files, page.files.chinese, project.sites).entries, library);
    event.by = defaultReviewer(project.files);
    // A review is of every build, so an error in text that is not shown still speaks against it.
    Project whole = project;
    whole.sites.chosenTags.clear();
    return recordReview(whole, page, event);
}

Result<> Workspace::saveConfig(const Config& config) {
    const auto written = writeConfig(project_.files, config);
    scanJob_.request();
    return written;
}

Result<> Workspace::addSource(const QString& folder) {
    Config config = project_.settings.config;
    config.sources = *project_.foundConfig().sources
                     << project_.files.relative(QFileInfo(folder).canonicalFilePath());
    config.sources->removeDuplicates();
    permitFolder(project_.files.root(), folder);
    return saveConfig(config);
}

void Workspace::chooseBuild(const QStringList& tags) {
    tags_ = tags;
    scanJob_.request();
}

void Workspace::permitWithheldSources() {
    for (const QString& source : std::as_const(project_.sources.withheld))
        permitFolder(project_.files.root(), project_.files.absolute(source));
    scanJob_.request();
}

} // namespace diglot
