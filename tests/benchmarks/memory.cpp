#include "benchmarks/bench_window.h"
#include "benchmarks/measurements.h"

#include <unistd.h>

namespace diglot::bench {
namespace {

QByteArray procFile(qint64 process, const char* name) {
    QFile file(u"/proc/%1/%2"_s.arg(process).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// The fields after the program's name, which may hold spaces.
QList<QByteArray> statusOf(qint64 process) {
    const QByteArray line = procFile(process, "stat");
    return line.mid(line.lastIndexOf(')') + 2).split(' ');
}

// With the renderers.
QList<qint64> ownProcesses() {
    QList<qint64> found{getpid()};
    const QStringList all = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
    for (Index at = 0; at < found.size(); ++at) {
        for (const QString& other : all) {
            if (statusOf(other.toLongLong()).value(1).toLongLong() == found[at])
                found.append(other.toLongLong());
        }
    }
    return found;
}

// A page that several processes share counts once.
double megabytes() {
    static const QRegularExpression proportional(R"(\nPss: +(\d+))");
    double sum = 0;
    for (const qint64 process : ownProcesses())
        sum += proportional.match(procFile(process, "smaps_rollup")).captured(1).toDouble() / 1024;
    return sum;
}

double cpuSeconds(const QList<qint64>& processes) {
    double ticks = 0;
    for (const qint64 process : processes)
        ticks += statusOf(process).value(11).toDouble() + statusOf(process).value(12).toDouble();
    return ticks / double(sysconf(_SC_CLK_TCK));
}

// How late the UI thread gets to a key, and how long it then takes.
double typingWhileIndexing(BenchWindow& window) {
    constexpr int pace = 30;
    QList<double> waits;
    while (!window.workspace()->isLoaded()) {
        QElapsedTimer timer;
        timer.start();
        rest(pace);
        timeKey(*window.activeEditor(), 'a');
        waits.append(std::max(double(timer.nsecsElapsed()) / 1e6 - pace, 0.0));
    }
    while (window.activeEditor()->document()->isUndoAvailable())
        window.activeEditor()->undo();
    return percentile(waits, 95);
}

void edit(BenchWindow& window, int count) {
    for (int number = 0; number < count; ++number)
        window.untilPatched([&] {
            if (number % 20 < 10)
                QTest::keyClick(window.activeEditor(), char('a' + number % 26));
            else
                QTest::keyClick(window.activeEditor(), Qt::Key_Backspace);
        });
}

void switchTabs(BenchWindow& window, int count) {
    for (int number = 0; number < count; ++number)
        window.untilPatched([&] { window.tabs().step(1); });
}

} // namespace

void memory(const QString& project) {
    constexpr int tabCount = 30;
    QStringList pages;
    for (const auto& entry : QDirListing(project, {"*.rst"}, QDirListing::IteratorFlag::Recursive))
        pages.append(entry.filePath());
    pages.sort();
    BenchWindow window(project);
    window.untilPatched([&] { window.openPath(pages.first()); });
    QJsonObject figures{{"typing_while_indexing_p95_ms", typingWhileIndexing(window)}};
    const auto note = [&](const char* name) {
        window.settle();
        figures.insert(name, megabytes());
    };
    note("one_tab_mb");
    for (int tab = 1; tab < tabCount; ++tab)
        window.untilPatched([&] { window.openPath(pages[pages.size() * tab / tabCount]); });
    note("thirty_tabs_mb");
    // The first rounds fill caches, which is not growth.
    edit(window, 1000);
    note("before_edits_mb");
    edit(window, 10'000);
    note("after_edits_mb");
    switchTabs(window, 2 * tabCount);
    note("before_switches_mb");
    switchTabs(window, 500);
    note("after_switches_mb");
    constexpr int idleSeconds = 10;
    rest(idleSeconds * 1000);
    const QList<qint64> processes = ownProcesses();
    const double before = cpuSeconds(processes);
    rest(idleSeconds * 1000);
    figures.insert("idle_cpu_percent", (cpuSeconds(processes) - before) / idleSeconds * 100);
    print(figures);
}

} // namespace diglot::bench
