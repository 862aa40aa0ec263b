#include "workspace/background_job.h"

#include "storage/operating_system.h"

#include <QCoreApplication>
#include <QPointer>
#include <QtConcurrentRun>

namespace diglot {
namespace {

std::array<QPointer<QThreadPool>, 3> pools;

// Jobs use Qt's global pool, which goes before the application's children do.
void finishJobs() {
    for (QThreadPool* pool : pools) {
        if (pool)
            pool->waitForDone();
    }
}

// A keystroke never queues behind a project-wide job, and the threads stay to keep their caches warm.
QThreadPool* poolFor(BackgroundJob::Urgency urgency) {
    QPointer<QThreadPool>& pool = pools[int(urgency)];
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(urgency == BackgroundJob::Urgency::Project ? 8 : 2);
        pool->setExpiryTimeout(-1);
        qAddPostRoutine(finishJobs);
    }
    return pool;
}

} // namespace

BackgroundJob::BackgroundJob(Urgency urgency, std::function<Work()> prepare, QObject* parent)
    : QObject(parent), pool_(poolFor(urgency)), prepare_(std::move(prepare)) {
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this,
            [this](int done) { emit progressed(done, watcher_.progressMaximum()); });
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        const Delivery deliver = watcher_.result();
        isRunning_ = false;
        const QPointer<BackgroundJob> self(this);
        deliver();
        if (self && std::exchange(runsAgain_, false) && !isRunning_)
            request();
    });
}

BackgroundJob::~BackgroundJob() {
    cancel();
}

void BackgroundJob::request() {
    if (std::exchange(isRunning_, true)) {
        runsAgain_ = true;
        return;
    }
    *isCancelled_ = false;
    watcher_.setFuture(QtConcurrent::run(
        pool_, [work = prepare_(), isCancelled = isCancelled_,
                givesWay = pool_ != poolFor(Urgency::Keystroke)](QPromise<Delivery>& promise) {
            if (givesWay)
                os::lowerThreadPriority();
            promise.addResult(work([&](Index done, Index total) {
                promise.setProgressRange(0, int(total));
                promise.setProgressValue(int(done));
                return !*isCancelled;
            }));
        }));
}

} // namespace diglot
