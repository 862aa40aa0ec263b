#pragma once

#include "review/comments.h"
#include "workspace/workspace.h"

#include <QPointer>

namespace diglot {

/// A run of lines that differs from the last commit. Offsets are the file's.
struct UncommittedChange {
    /// Where lines were only removed, the one that now follows.
    Range lines;
    Edit reversal;
};

/// All that is known about one page at one moment, beyond what a single document shows.
struct PageReport {
    static PageReport of(const Checker& checker, const Page& page, const DocumentId& shown);

    PageReading reading;
    Checker::Findings findings;
    QList<CommentThread> threads;
    QList<ChecklistItem> checklist;
    /// Those of the findings that the project's baseline does not hold.
    QList<LocatedProblem> unaccepted;
    /// By path.
    QHash<QString, QList<UncommittedChange>> uncommitted;
    /// Those of the page's files just before they were read.
    QHash<QString, FileStamp> stamps;
};

/// Keeps the report on one page current. It waits for a pause in the typing.
class PageExaminer : public QObject {
    Q_OBJECT
public:
    explicit PageExaminer(QObject* parent = nullptr);

    /// `shown` is the document on the English side, which may be a whole Python file. Null examines nothing.
    void setPage(const Workspace* workspace, const Page& page, const DocumentId& shown);
    const PageReport& report() const { return report_; }
    /// Whether the report is of the text as it is now, so that its ranges and fixes hold.
    bool isCurrent() const { return reportedRevision_ == revision_; }
    /// Calls `act` as soon as the report is of the page's files as they are then. It is never called if
    /// `dropRequests` comes first.
    void whenCurrent(const std::function<void(const PageReport&)>& act);
    void dropRequests() { requests_.clear(); }

signals:
    /// The report is about to be acted on, so open files should take in what has changed on disk.
    void aboutToAnswer();
    void examined();

private:
    BackgroundJob::Work prepare();
    void answerRequests();

    QPointer<const Workspace> workspace_;
    Page page_;
    DocumentId shown_;
    PageReport report_;
    quint64 revision_ = 0;
    quint64 reportedRevision_ = 0;
    QList<std::function<void(const PageReport&)>> requests_;
    QTimer pause_;
    BackgroundJob job_;
};

} // namespace diglot
