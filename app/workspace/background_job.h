#pragma once

#include "text/progress.h"

#include <QFutureWatcher>

class QThreadPool;

namespace diglot {

/// Runs one piece of work at a time off the UI thread. A request during a run starts one more after it.
class BackgroundJob : public QObject {
    Q_OBJECT
public:
    /// Runs back on the owner's thread, unless the job was destroyed first.
    using Delivery = std::function<void()>;
    /// Runs on a worker, so it may use only the values that it captured.
    using Work = std::function<Delivery(const Progress&)>;

    enum class Urgency : quint8 { Project, Page, Keystroke };

    /// `prepare` takes the snapshot, at the moment when the work starts.
    BackgroundJob(Urgency urgency, std::function<Work()> prepare, QObject* parent = nullptr);
    ~BackgroundJob() override;

    void request();
    /// Asks the work to stop early. It still delivers.
    void cancel() { *isCancelled_ = true; }
    bool isRunning() const { return isRunning_; }

signals:
    void progressed(int done, int total);

private:
    QThreadPool* pool_;
    std::function<Work()> prepare_;
    QFutureWatcher<Delivery> watcher_;
    std::shared_ptr<std::atomic<bool>> isCancelled_ = std::make_shared<std::atomic<bool>>();
    bool isRunning_ = false;
    bool runsAgain_ = false;
};

/// Drops a reference off the UI thread, where freeing a project or a long page's tree would delay a key.
void freeOnWorker(std::shared_ptr<const void> value);

/// Assigns `value`, and leaves what `target` held to `freeOnWorker`.
template <typename Value>
void supersede(Value& target, std::type_identity_t<Value> value) {
    freeOnWorker(std::make_shared<Value>(std::exchange(target, std::move(value))));
}

} // namespace diglot
