#pragma once

#include "drafting/applying.h"
#include "drafting/service_job.h"
#include "workspace/workspace.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace diglot {

class Workbench;

/// Runs one task of the service in the background, and shows its progress in the status bar meanwhile. It
/// opens no dialog and takes no focus, since the writer may be typing.
class ServiceRunner : public QWidget {
    Q_OBJECT
public:
    explicit ServiceRunner(Workbench& window);

    bool isBusy() const { return !isHidden(); }
    /// `afterwards` is called if anything was drafted.
    void draft(const Service& service, const DraftPlan& plan, const std::function<void()>& afterwards = {});
    void compare(const Service& service, const MeaningPlan& plan);
    /// What has arrived is kept.
    void cancel();

    /// The address to which the writer lets single blocks go without being asked again.
    QString trustedAddress;

private:
    void start(const QString& doing);
    BackgroundJob::Work prepareApplying();
    void apply(const Result<AppliedDrafts>& applied);
    void note(const QList<Failure>& failures, Severity severity);
    void finishIfDone();
    void showFindings(const QString& title);

    Workbench& window_;
    QLabel* doing_;
    QProgressBar* bar_;
    /// The one that the task is for. The writer may open another meanwhile.
    QPointer<Workspace> workspace_;
    QList<PageDrafts> arrived_;
    quint64 edits_ = 0;
    Index drafted_ = 0;
    QList<LocatedProblem> findings_;
    std::optional<Index> unusableAnswers_;
    /// Set once the service is done with; empty unless it failed.
    std::optional<QString> ending_;
    bool isCancelled_ = false;
    std::function<void()> afterwards_;
    BackgroundJob applying_;
    ServiceJob job_;
};

} // namespace diglot
