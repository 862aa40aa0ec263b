#pragma once

#include "preview/preview_view.h"
#include "shell/main_window.h"
#include "support/wait.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <cstdio>

namespace diglot::bench {

template <typename Condition>
void require(const char* what, const Condition& condition) {
    if (!test::waitUntil(condition))
        qFatal("Gave up waiting for %s.", what);
}

inline void print(const QJsonObject& figures) {
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

inline double percentile(QList<double> values, int percent) {
    std::ranges::sort(values);
    return values.value(values.size() * percent / 100);
}

/// The CPU time of the calling thread.
inline double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

/// Runs the event loop as the application does, without polling.
inline void rest(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Milliseconds from a key until the widget has been repainted.
inline double timeKey(QWidget& widget, char key) {
    QElapsedTimer timer;
    timer.start();
    QTest::keyClick(&widget, key);
    QCoreApplication::sendPostedEvents();
    return double(timer.nsecsElapsed()) / 1e6;
}

/// The real window on a page or a project.
class BenchWindow : public MainWindow {
public:
    explicit BenchWindow(const QString& path) {
        resize(1600, 1000);
        show();
        activateWindow();
        openPath(path);
        for (const Language language : bothLanguages)
            connect(&tabs().view().preview(language), &PreviewView::patched, this, [this, language] {
                if (const DocumentEditor* editor = activeEditor();
                    editor && editor->source().language() == language)
                    isPatched_ = editor->source().isAnalysed() && preview().text() == editor->source().text();
            });
    }

    PreviewView& preview() const { return tabs().view().preview(tabs().current()->focus); }
    /// Does something, and returns once the preview has followed.
    void untilPatched(const std::function<void()>& act) {
        isPatched_ = false;
        act();
        require("the preview", [this] { return isPatched_; });
    }
    /// Lets the background jobs finish, which is when the other threads have stopped using the CPU.
    void settle() const {
        require("the project", [this] { return workspace()->isLoaded(); });
        const auto ofWorkers = [] {
            return 1e3 * double(std::clock()) / CLOCKS_PER_SEC - threadMilliseconds();
        };
        for (double before = 0; before == 0 || ofWorkers() - before > 20;) {
            before = ofWorkers();
            rest(1000);
        }
    }

private:
    bool isPatched_ = false;
};

} // namespace diglot::bench
