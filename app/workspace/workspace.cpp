#include "workspace/workspace.h"

#include "project/pairing.h"
#include "project/permissions.h"
#include "storage/disk.h"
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

// Whether an edit of one of `paths` can change the page's status. Only an approval depends on content.
bool mayBeAffected(const Page& page, const PageStatus& status, const QSet<QString>& paths) {
    if (std::ranges::find(status.log.events, ReviewAction::Approve, &ReviewEvent::action) ==
        status.log.events.end())
        return false;
    // Any Python file may supply a docstring, and an approval lists the files that a page includes.
    return std::ranges::any_of(paths, [&](const QString& path) {
        return path == page.files.chinese || path == page.files.english || formatOf(path) == Format::Python ||
               std::ranges::any_of(status.log.events, [&path](const ReviewEvent& event) {
                   return event.content.chinese.contains(path) || event.content.english.contains(path);
               });
    });
}

} // namespace

Workspace::Workspace(const QString& root, const QStringList& extraSources)
    : project_(Project::open(root, extraSources)),
      scanJob_(BackgroundJob::Urgency::Project, [this] { return prepareScan(); }),
      statusJob_(BackgroundJob::Urgency::Project, [this] { return prepareStatuses(); }) {
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(250);
    connect(&typingPause_, &QTimer::timeout, this, [this] {
        statusJob_.request();
        invalidateDocuments();
    });
    connect(&watcher_, &ChangeWatcher::hinted, this, &Workspace::refresh);
    connect(&scanJob_, &BackgroundJob::progressed, this, &Workspace::scanProgressed);
    scanJob_.request();
}

Project Workspace::snapshot() const {
    QHash<QString, QString> unsaved;
    for (const auto& buffer : modifiedBuffers())
        unsaved.insert(buffer->path(), buffer->text());
    Project project = project_;
    project.files.setUnsaved(unsaved);
    return project;
}

QList<Failure> Workspace::failures() const {
    QList<Failure> all = project_.failures;
    for (const Page& page : project_.pages) {
        if (const auto status = statuses_.constFind(page.key()); status != statuses_.cend())
            all += status->log.failures;
    }
    return all;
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
    const auto edited = [this, path] {
        editedPaths_.insert(path);
        typingPause_.start();
    };
    connect(buffer->get(), &Buffer::edited, this, edited);
    connect(buffer->get(), &QObject::destroyed, this, edited);
    connect(buffer->get(), &Buffer::stateChanged, this, &Workspace::buffersChanged);
    connect(buffer->get(), &Buffer::saved, &scanJob_, &BackgroundJob::request);
    watchFiles();
    return buffer;
}

Result<std::shared_ptr<Document>> Workspace::open(const QString& address) {
    documents_.removeIf([](const auto& entry) { return entry.value().expired(); });
    if (const auto known = documents_.value(address).lock())
        return known;
    const Address parsed = Address::parse(address);
    const auto buffer = bufferFor(parsed.path);
    if (!buffer)
        return buffer.failure();
    const auto document = std::make_shared<Document>(parsed, *buffer, [this] { return snapshot(); });
    documents_.insert(address, document);
    return document;
}

void Workspace::watchFiles() {
    QStringList files{project_.files.absolute(configFileName)};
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

void Workspace::refresh() {
    for (const auto& buffer : buffers())
        buffer->compareWithDisk();
    scanJob_.request();
}

BackgroundJob::Work Workspace::prepareScan() {
    return [this, previous = project_](const Progress& progress) {
        const Project project = previous.scanned(progress);
        return [this, project, folders = foldersToWatch(project)] {
            project_ = project;
            watcher_.watchFolders(folders);
            watchFiles();
            allStatusesAreStale_ = true;
            statusJob_.request();
            emit scanned();
            invalidateDocuments();
        };
    };
}

BackgroundJob::Work Workspace::prepareStatuses() {
    return [this, project = snapshot(), known = statuses_, all = std::exchange(allStatusesAreStale_, false),
            edited = std::exchange(editedPaths_, {})](const Progress& progress) {
        QHash<QString, PageStatus> statuses;
        for (const Page& page : project.pages) {
            const PageStatus old = known.value(page.key());
            if (!progress(statuses.size(), project.pages.size()))
                break;
            statuses.insert(page.key(),
                            all || mayBeAffected(page, old, edited) ? PageStatus::of(project, page) : old);
        }
        return [this, statuses] {
            statuses_ = statuses;
            emit statusesChanged();
        };
    };
}

QString Workspace::counterpartPathOf(const Page& page) const {
    return counterpartPath(page, project_.pages, project_.config.pairs);
}

Result<QString> Workspace::createCounterpart(const Page& page) {
    const QString path = counterpartPathOf(page);
    if (QFileInfo::exists(project_.files.absolute(path)))
        return Failure{
            path,
            Tr::tr("This file exists already, but belongs to another page or is left out of the project.")};
    const auto text = snapshot().files.text(page.key());
    if (const auto written = text ? project_.files.write(path, text->toUtf8()) : text.failure(); !written)
        return written.failure();
    scanJob_.request();
    return path;
}

Result<> Workspace::review(const Page& page, ReviewAction action) {
    if (project_.configFailure)
        return *project_.configFailure;
    // The last scan may predate a save that added an entry.
    Page current = page;
    if (python::Library library = project_.library(); !page.files.chinese.isEmpty())
        current.entries =
            project_.linked(PageFacts::read(project_.files, page.files.chinese).entries, library);
    const auto recorded = recordReview(project_, current, action, defaultReviewer(project_));
    scanJob_.request();
    return recorded;
}

Result<> Workspace::saveConfig(const Config& config) {
    const auto written = writeConfig(project_.files, config);
    scanJob_.request();
    return written;
}

Result<> Workspace::addSource(const QString& folder) {
    Config config = project_.config;
    config.sources = *project_.foundConfig().sources
                     << project_.files.relative(QFileInfo(folder).canonicalFilePath());
    config.sources->removeDuplicates();
    permitFolder(project_.files.root(), folder);
    return saveConfig(config);
}

void Workspace::permitWithheldSources() {
    for (const QString& source : std::as_const(project_.withheldSources))
        permitFolder(project_.files.root(), project_.files.absolute(source));
    scanJob_.request();
}

} // namespace diglot
