#include "cli/interruptible_job.h"

#include <QElapsedTimer>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <unistd.h>

namespace diglot::cli {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
std::atomic<int> receivedSignal = 0;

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
        std::fprintf(stderr, "%s%3d%% %s", erase, int(100 * done / std::max<Index>(total, 1)),
                     qUtf8Printable(stage_));
        isDrawn_ = true;
        sinceDrawn_.start();
    }

private:
    static constexpr const char* erase = "\r\x1B[K";

    const bool isTerminal_ = isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb";
    std::mutex mutex_;
    QString stage_;
    QElapsedTimer sinceDrawn_;
    bool isDrawn_ = false;
};

} // namespace

void runInterruptibly(const LongJob& job) {
    struct sigaction noting{};
    noting.sa_handler = [](int number) { receivedSignal = number; };
    noting.sa_flags = int(SA_RESETHAND | SA_RESTART);
    std::array<struct sigaction, endingSignals.size()> usual{};
    for (size_t at = 0; at < usual.size(); ++at) {
        // A signal that the caller ignores, as nohup does, stays ignored.
        if (sigaction(endingSignals[at], nullptr, &usual[at]) == 0 && usual[at].sa_handler != SIG_IGN)
            sigaction(endingSignals[at], &noting, nullptr);
    }
    {
        StatusLine line;
        job(
            [&line](Index done, Index total) {
                line.show(done, total);
                return receivedSignal == 0;
            },
            [&line](const QString& stage) { line.setStage(stage); });
    }
    for (size_t at = 0; at < usual.size(); ++at)
        sigaction(endingSignals[at], &usual[at], nullptr);
    // A shell stops its script only if the program died of the signal.
    if (receivedSignal != 0)
        std::raise(receivedSignal);
}

} // namespace diglot::cli
