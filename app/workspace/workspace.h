#pragma once

#include "review/review.h"
#include "storage/change_watcher.h"
#include "workspace/document.h"

namespace diglot {

/// An open project: its latest scan, its open files and the review state of its pages, all kept current
/// in the background. It must outlive the documents that it hands out.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(const QString& root, const QStringList& extraSources = {});

    /// As it is on disk.
    const Project& project() const { return project_; }
    /// With unsaved edits.
    Project snapshot() const;
    /// Counts unsaved edits too.
    PageStatus statusOf(const Page& page) const { return statuses_.value(page.key()); }
    /// What could not be read in the project, broken review files included.
    QList<Failure> failures() const;

    /// The same address gives the same document, for as long as someone holds it.
    Result<std::shared_ptr<Document>> open(const QString& address);
    QList<std::shared_ptr<Buffer>> modifiedBuffers() const;

    /// Looks at the disk again.
    void refresh();
    /// Creates the missing language as a copy to translate, and returns its path.
    Result<QString> createCounterpart(const Page& page);
    QString counterpartPathOf(const Page& page) const;
    Result<> review(const Page& page, ReviewAction action);
    Result<> saveConfig(const Config& config);
    /// Adds a folder of Python packages, and remembers that the writer permits reading it.
    Result<> addSource(const QString& folder);
    void permitWithheldSources();

signals:
    void scanProgressed(int done, int total);
    void scanned();
    void statusesChanged();
    /// A buffer became modified, clean or conflicted.
    void buffersChanged();

private:
    Result<std::shared_ptr<Buffer>> bufferFor(const QString& path);
    QList<std::shared_ptr<Buffer>> buffers() const;
    void watchFiles();
    void invalidateDocuments();
    BackgroundJob::Work prepareScan();
    BackgroundJob::Work prepareStatuses();

    Project project_;
    QHash<QString, PageStatus> statuses_;
    /// Pages whose status is to be found again; all of them after a scan.
    bool allStatusesAreStale_ = false;
    QSet<QString> editedPaths_;
    QHash<QString, std::weak_ptr<Buffer>> buffers_;
    QHash<QString, std::weak_ptr<Document>> documents_;
    ChangeWatcher watcher_;
    QTimer typingPause_;
    BackgroundJob scanJob_;
    BackgroundJob statusJob_;
};

} // namespace diglot
