#pragma once

#include "drafting/drafting.h"
#include "drafting/meaning/meaning_check.h"

#include <QObject>

#include <atomic>

class QThread;

namespace diglot {

/// Talks to a service on a thread of its own, for one task at a time. Its signals come on its owner's
/// thread. Destroying it cancels the task.
class ServiceJob : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;
    ~ServiceJob() override;

    // Each of these does nothing while a task runs.
    void test(const Service& service);
    void draft(const Service& service, const DraftPlan& plan);
    void compare(const Service& service, const MeaningPlan& plan);

    /// What has arrived is still delivered, and `finished` follows.
    void cancel() { isCancelled_ = true; }
    bool isRunning() const { return thread_ != nullptr; }

signals:
    void progressed(int done, int total);
    void pageDrafted(const diglot::PageDrafts& drafts);
    void compared(const diglot::MeaningFindings& findings);
    /// `failure` is empty after success, and after cancelling.
    void finished(const QString& failure);

private:
    void start(const std::function<Result<>(const Progress&)>& task);

    QThread* thread_ = nullptr;
    std::atomic<bool> isCancelled_ = false;
};

} // namespace diglot
