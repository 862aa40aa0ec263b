#pragma once

#include "checks/checker.h"
#include "project/workspace_edit.h"
#include "review/review.h"
#include "storage/change_watcher.h"
#include "workspace/change_history.h"
#include "workspace/document.h"
#include "workspace/listing/page_outline.h"

namespace diglot {

/// Records an event in the name that git has for the writer, on the page as it is saved.
Result<> recordAsWriter(const Project& project, Page page, ReviewEvent event);

/// What the window needs of all pages' statuses, gathered where they are found.
struct StatusSummary {
    Index approved = 0;
    /// The keys of the pages whose states differ from the time before.
    QStringList changed;
    /// The review files that could not be read.
    QList<Failure> failures;
};

/// An open project: its latest scan, its open files and the review state of its pages, all kept current
/// in the background. It must outlive the documents that it hands out.
class Workspace : public QObject {
    Q_OBJECT
public:
    /// The first scan waits for `scanDelay`, or until `startScan` is called.
    explicit Workspace(const QString& root, const QStringList& extraSources = {},
                       std::chrono::milliseconds scanDelay = {});
    ~Workspace() override;

    /// As it is on disk.
    const Project& project() const { return project_; }
    /// With unsaved edits.
    Project snapshot() const;
    /// Of the snapshot. It runs no rule until the project's habits are known.
    Checker checker() const;
    /// Whether the pages have been found and their habits counted.
    bool isLoaded() const { return isLoaded_; }
    /// Counts unsaved edits too.
    PageStatus statusOf(const Page& page) const { return statuses_.value(page.key()); }
    const StatusSummary& statusSummary() const { return statusSummary_; }
    /// Of the latest scan.
    std::shared_ptr<const PageOutline> outline(PageOutline::Order order) const {
        return outlines_[size_t(order)];
    }
    /// What could not be read in the project, broken review files included.
    QList<Failure> failures() const;
    const QString& branch() const { return branch_; }

    /// The same address gives the same document, for as long as someone holds it.
    Result<std::shared_ptr<Document>> open(const DocumentId& id);
    QList<std::shared_ptr<Buffer>> modifiedBuffers() const;
    /// Does nothing once the first scan has begun.
    void startScan();
    /// Looks at the disk again.
    void refresh();

    /// Whole or not at all, and as one step of undo. See `ChangeHistory`.
    Result<> apply(const WorkspaceEdit& edit, const Buffer* origin = nullptr);
    /// Undoes or redoes such a step if it is its turn, and tells whether it was.
    Result<bool> undoOrRedo(ChangeHistory::Direction direction, const Buffer* active);
    ChangeHistory& changeHistory() { return changeHistory_; }

    /// Creates the missing language as a copy to translate, and returns its path.
    Result<QString> createCounterpart(const Page& page);
    QString counterpartPathOf(const Page& page) const;
    Result<> review(const Page& page, const ReviewEvent& event);
    Result<> saveConfig(const Config& config);
    /// Adds a folder of Python packages, and remembers that the writer permits reading it.
    Result<> addSource(const QString& folder);
    void permitWithheldSources();
    /// Shows one build from the next scan on; see `Project::tags`.
    void chooseBuild(const QStringList& tags);

signals:
    void scanProgressed(int done, int total);
    void scanned();
    /// The habits or the history have been read.
    void loaded();
    void statusesChanged();
    void edited();
    /// Files have moved or gone through an edit or its undoing. The new path of one that has gone is empty.
    void filesMoved(const QMap<QString, QString>& newPaths);
    /// A buffer became modified, clean or conflicted.
    void buffersChanged();

private:
    Result<std::shared_ptr<Buffer>> bufferFor(const QString& path);
    QList<std::shared_ptr<Buffer>> buffers() const;
    void followOriginal(const QString& path);
    void writeFollowedCatalogues();
    void followFiles(const WorkspaceEdit& edit);
    void watchFiles();
    void invalidateDocuments();
    void followTyping();
    void refreshStatuses();
    BackgroundJob::Work prepareScan();
    BackgroundJob::Work prepareSurvey();
    BackgroundJob::Work prepareHistory();
    BackgroundJob::Work prepareStatuses();

    Project project_;
    CheckSetup checkSetup_;
    QString branch_;
    QStringList tags_;
    bool isLoaded_ = false;
    /// How many pages there were at the last survey.
    Index surveyedPages_ = -1;
    std::array<std::shared_ptr<const PageOutline>, 2> outlines_;
    QHash<QString, PageStatus> statuses_;
    StatusSummary statusSummary_;
    /// Pages whose status is to be found again; all of them after a scan.
    bool allStatusesAreStale_ = false;
    QSet<QString> editedPaths_;
    /// Since the last pause in the typing.
    QSet<QString> typedPaths_;
    /// What the catalogues need once the file that is being saved has been written.
    WorkspaceEdit followedCatalogues_;
    QHash<QString, std::weak_ptr<Buffer>> buffers_;
    QHash<DocumentId, std::weak_ptr<Document>> documents_;
    ChangeWatcher watcher_;
    QTimer typingPause_;
    ChangeHistory changeHistory_;
    BackgroundJob scanJob_;
    BackgroundJob surveyJob_;
    BackgroundJob historyJob_;
    BackgroundJob statusJob_;
};

} // namespace diglot
