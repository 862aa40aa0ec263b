#include "cli/interruptible_job.h"

#include "storage/operating_system.h"

#include <QElapsedTimer>

#include <cstdio>
#include <mutex>

namespace diglot::cli {
namespace {

/// The last line of the terminal. It appears only once a job has taken a while.
class StatusLine {
public:
    StatusLine() { sinceDrawn_.start(); }
    ~StatusLine() {
        if (isDrawn_)
            std::fputs(erase, stderr);
    }
    Q_DISABLE_COPY_MOVE(StatusLine)

    void setStage(const QString& stage) {
        const std::lock_guard lock(mutex_);
        stage_ = stage;
    }

    void show(Index done, Index total) {
        constexpr int pauseMilliseconds = 250;
        const std::lock_guard lock(mutex_);
        if (!isTerminal_ || !sinceDrawn_.hasExpired(pauseMilliseconds))
            return;
        const QString share = total > 0 ? u"%1% "_s.arg(100 * done / total, 3) : QString();
        std::fprintf(stderr, "%s%s", erase, qUtf8Printable(share + stage_));
        isDrawn_ = true;
        sinceDrawn_.start();
    }

private:
    static constexpr const char* erase = "\r\x1B[K";

    const bool isTerminal_ = os::errorsGoToTerminal() && qgetenv("TERM") != "dumb";
    std::mutex mutex_;
    QString stage_;
    QElapsedTimer sinceDrawn_;
    bool isDrawn_ = false;
};

} // namespace

void runInterruptibly(const LongJob& job) {
    os::deferInterruption([&job](const std::function<bool()>& isInterrupted) {
        StatusLine line;
        job(
            [&](Index done, Index total) {
                line.show(done, total);
                return !isInterrupted();
            },
            [&line](const QString& stage) { line.setStage(stage); });
    });
}

} // namespace diglot::cli
