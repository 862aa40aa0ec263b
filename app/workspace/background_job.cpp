#include "workspace/background_job.h"

#include <QCoreApplication>
#include <QPointer>
#include <QtConcurrentRun>

#include <sys/resource.h>
#include <unistd.h>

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

// Qt's thread priorities do nothing on Linux, except the idle one, which would starve beside a compiler. The
// threads that this one starts inherit the setting.
void giveWayToTyping() {
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, id_t(gettid()), std::max(getpriority(PRIO_PROCESS, id_t(getpid())), niceness));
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
                giveWayToTyping();
            promise.addResult(work([&](Index done, Index total) {
                promise.setProgressRange(0, int(total));
                promise.setProgressValue(int(done));
                return !*isCancelled;
            }));
        }));
}

} // namespace diglot
