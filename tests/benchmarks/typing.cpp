#include "benchmarks/bench_window.h"
#include "benchmarks/measurements.h"

#include <QJsonArray>

namespace diglot::bench {
namespace {

constexpr int keyCount = 200;
// A fast typist's pace, at which the browser also paints between keys.
constexpr int millisecondsBetweenKeys = 60;

void putCursor(QPlainTextEdit& editor, int line) {
    editor.setTextCursor(QTextCursor(editor.document()->findBlockByNumber(line - 1)));
}

void putCursorAfter(QPlainTextEdit& editor, const QString& text) {
    QTextCursor cursor = editor.document()->find(text);
    if (cursor.isNull())
        qFatal("The editor lacks the text to type after.");
    cursor.clearSelection();
    editor.setTextCursor(cursor);
}

/// The median hold, and all the UI thread's CPU time for each key, what arrives later included.
std::pair<double, double> typeInto(QPlainTextEdit& editor, int line) {
    putCursor(editor, line);
    rest(1000);
    QList<double> holds;
    const double before = threadMilliseconds();
    for (int key = 0; key < keyCount; ++key) {
        holds.append(timeKey(editor, key % 6 == 5 ? ' ' : char('a' + key % 26)));
        rest(millisecondsBetweenKeys);
    }
    return {percentile(holds, 50), (threadMilliseconds() - before) / keyCount};
}

} // namespace

void latency(const QString& page, const QString& place) {
    BenchWindow window(page);
    window.settle();
    if (const int line = place.toInt())
        putCursor(*window.activeEditor(), line);
    else
        putCursorAfter(*window.activeEditor(), place);
    QString typed;
    QJsonArray times;
    for (int key = 0; key <= keyCount; ++key) {
        rest(millisecondsBetweenKeys);
        typed += char('a' + key % 26);
        QElapsedTimer timer;
        timer.start();
        window.untilPatched([&] { QTest::keyClick(window.activeEditor(), typed.back().toLatin1()); });
        if (key > 0)
            times.append(double(timer.nsecsElapsed()) / 1e6);
        // A time counts only if the page really holds the text.
        std::optional<bool> isShown;
        window.preview().evaluate("document.body.textContent.includes('" + typed + "')",
                                  [&isShown](const QVariant& found) { isShown = found.toBool(); });
        require("the page's text", [&] { return isShown.has_value(); });
        if (isShown != true)
            qFatal("The preview lacks what was typed.");
    }
    print({{"milliseconds", times}});
}

void hold(const QString& page, int line) {
    BenchWindow window(page);
    window.settle();
    QPlainTextEdit bare(window.activeEditor()->toPlainText());
    bare.setFont(window.activeEditor()->font());
    bare.resize(window.activeEditor()->size());
    const auto [own, ownInAll] = typeInto(*window.activeEditor(), line);
    window.settle();
    bare.show();
    bare.activateWindow();
    const auto [peer, peerInAll] = typeInto(bare, line);
    print(
        {{"diglot_ms", own}, {"bare_ms", peer}, {"diglot_total_ms", ownInAll}, {"bare_total_ms", peerInAll}});
}

} // namespace diglot::bench
