#include "benchmarks/bench_window.h"
#include "benchmarks/measurements.h"
#include "features/search/match_tree.h"
#include "features/search/search_panel.h"

namespace diglot::bench {
namespace {

/// The longest wait of a timer that is due every millisecond, which is the longest that a key would have
/// waited. It runs until the work is done and all that follows from it has come to rest.
QJsonObject longestHold(const BenchWindow& window, const char* work, const std::function<bool()>& isDone) {
    double longest = 0;
    double mostCpu = 0;
    double cpuBefore = threadMilliseconds();
    QElapsedTimer sinceBeat;
    sinceBeat.start();
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&beat, &QTimer::timeout, [&] {
        const double cpu = threadMilliseconds();
        longest = std::max(longest, double(sinceBeat.nsecsElapsed()) / 1e6);
        mostCpu = std::max(mostCpu, cpu - std::exchange(cpuBefore, cpu));
        sinceBeat.start();
    });
    beat.start(1);
    require(work, isDone);
    window.settle();
    return {{"ms", longest}, {"cpu_ms", mostCpu}};
}

} // namespace

void holds(const QString& page, const QString& words, const QString& branch) {
    BenchWindow window(page);
    window.untilPatched([] {});
    const Workspace& workspace = *window.workspace();
    QJsonObject figures;
    if (!workspace.project().isScanned)
        figures.insert("read", longestHold(window, "the project", [&] { return workspace.isLoaded(); }));
    window.settle();

    auto& search = window.panel<SearchPanel>();
    const auto* found = static_cast<MatchTree*>(search.findChild<QTreeWidget*>());
    QTimer::singleShot(0, &search, [&] {
        search.open(true);
        static_cast<QLineEdit*>(search.focusProxy())->setText(words);
    });
    figures.insert("search", longestHold(window, "matches", [&] { return !found->matches().isEmpty(); }));
    figures.insert("matches", found->matches().size());

    window.showPanel("pages");
    window.settle();
    const Index pageCount = workspace.project().pages.all.size();
    const QString text = window.activeEditor()->source().text();
    QProcess git;
    git.start("git", {"-C", workspace.project().files.root(), "switch", "--quiet", branch});
    figures.insert("reload", longestHold(window, "the other branch", [&] {
                       return git.state() == QProcess::NotRunning && workspace.branch() == branch &&
                              workspace.project().pages.all.size() != pageCount &&
                              window.activeEditor()->source().text() != text;
                   }));
    print(figures);
}

} // namespace diglot::bench
