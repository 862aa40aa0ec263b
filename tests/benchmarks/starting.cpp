#include "benchmarks/bench_window.h"
#include "benchmarks/measurements.h"

#include <QWebEngineView>

namespace diglot::bench {

void start(const QString& page) {
    BenchWindow window(page);
    window.untilPatched([] {});
    print({});
}

void startEmpty() {
    QWebEngineView view;
    bool isLoaded = false;
    QObject::connect(&view, &QWebEngineView::loadFinished, [&isLoaded] { isLoaded = true; });
    view.resize(1600, 1000);
    view.show();
    view.setHtml("<p>Text</p>");
    require("the page", [&isLoaded] { return isLoaded; });
    print({});
}

} // namespace diglot::bench
