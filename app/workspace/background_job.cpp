#include "workspace/background_job.h"

#include "storage/operating_system.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTimer>
#include <QtConcurrentRun>

namespace diglot {
namespace {

// One for each urgency, and one that only frees.
std::array<QPointer<QThreadPool>, 4> pools;

// Jobs use Qt's global pool, which goes before the application's children do.
void finishJobs() {
    for (QThreadPool* pool : pools) {
        if (pool)
            pool->waitForDone();
    }
}

// The threads stay, to keep their caches warm.
QThreadPool* poolNumbered(size_t number, int threadCount) {
    QPointer<QThreadPool>& pool = pools[number];
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(threadCount);
        pool->setExpiryTimeout(-1);
        qAddPostRoutine(finishJobs);
    }
    return pool;
}

// A keystroke never queues behind a project-wide job.
QThreadPool* poolFor(BackgroundJob::Urgency urgency) {
    return poolNumbered(size_t(urgency), urgency == BackgroundJob::Urgency::Project ? 8 : 2);
}

} // namespace

void freeOnWorker(std::shared_ptr<const void> value) {
    // By then the key is painted and its preview patched, so the worker takes a core from neither.
    constexpr std::chrono::milliseconds delay(25);
    QThreadPool* pool = poolNumbered(pools.size() - 1, 1);
    QTimer::singleShot(delay, pool, [pool, value = std::move(value)]() mutable {
        pool->start([value = std::move(value)]() mutable {
            os::lowerThreadPriority();
            value.reset();
        });
    });
}

BackgroundJob::BackgroundJob(Urgency urgency, std::function<Work()> prepare, QObject* parent)
    : QObject(parent), pool_(poolFor(urgency)), prepare_(std::move(prepare)) {
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this,
            [this](int done) { emit progressed(done, watcher_.progressMaximum()); });
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        Delivery deliver = watcher_.future().takeResult();
        isRunning_ = false;
        const QPointer<BackgroundJob> self(this);
        deliver();
        supersede(deliver, {});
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
            std::atomic<Index> knownTotal = -1;
            promise.addResult(work([&](Index done, Index total) {
                // Qt spaces out its reports of a value, but posts an event for each range.
                if (knownTotal.exchange(total) != total)
                    promise.setProgressRange(0, int(total));
                promise.setProgressValue(int(done));
                return !*isCancelled;
            }));
        }));
}

} // namespace diglot
