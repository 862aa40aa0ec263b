#include "drafting/service_job.h"

#include <QThread>

namespace diglot {

ServiceJob::~ServiceJob() {
    cancel();
    if (thread_)
        thread_->wait();
}

void ServiceJob::test(const Service& service) {
    start([service](const Progress& progress) { return testService(service, progress); });
}

void ServiceJob::draft(const Service& service, const DraftPlan& plan) {
    start([this, service, plan](const Progress& progress) {
        const auto deliver = [this](const PageDrafts& drafts) {
            QMetaObject::invokeMethod(
                this, [this, drafts] { emit pageDrafted(drafts); }, Qt::QueuedConnection);
        };
        return requestDrafts(service, plan, deliver, progress);
    });
}

void ServiceJob::compare(const Service& service, const MeaningPlan& plan) {
    start([this, service, plan](const Progress& progress) {
        const MeaningFindings findings = checkMeaning(service, plan, progress);
        QMetaObject::invokeMethod(this, [this, findings] { emit compared(findings); }, Qt::QueuedConnection);
        return findings.failure ? Result<>(*findings.failure) : Result<>();
    });
}

void ServiceJob::start(const std::function<Result<>(const Progress&)>& task) {
    if (isRunning())
        return;
    isCancelled_ = false;
    const auto failure = std::make_shared<QString>();
    thread_ = QThread::create([this, task, failure] {
        Index shown = -1;
        const auto outcome = task([this, &shown](Index done, Index total) {
            if (std::exchange(shown, done) != done)
                QMetaObject::invokeMethod(
                    this, [this, done, total] { emit progressed(int(done), int(total)); },
                    Qt::QueuedConnection);
            return !isCancelled_;
        });
        if (!outcome)
            *failure = outcome.failure().message();
    });
    thread_->setParent(this);
    connect(thread_, &QThread::finished, this, [this, failure] {
        thread_->wait();
        std::exchange(thread_, nullptr)->deleteLater();
        emit finished(*failure);
    });
    thread_->start();
}

} // namespace diglot
