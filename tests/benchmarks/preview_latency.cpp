// Types into a page in the real window, and prints the milliseconds from each key to the patched preview.

#include "preview/preview_profile.h"
#include "preview/preview_view.h"
#include "shell/appearance.h"
#include "shell/main_window.h"
#include "support/suite.h"
#include "support/wait.h"
#include "workspace/application.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTest>

#include <cstdio>

using namespace diglot;
using test::waitUntil;

namespace {

constexpr int keyCount = 200;
// A fast typist's pace, at which the browser also paints between keys.
constexpr int millisecondsBetweenKeys = 60;

int measure(const QString& page, int line) {
    MainWindow window;
    window.resize(1600, 1000);
    window.show();
    window.openPath(page);
    if (!waitUntil([&] { return window.workspace()->project().isScanned; }))
        return 1;
    PreviewView& preview = window.tabs().view().preview(window.tabs().current()->focus);
    DocumentEditor& editor = *window.tabs().view().activePane().editor();
    const QTextBlock block = editor.document()->findBlockByNumber(line - 1);
    editor.select({block.position(), block.position()});
    QSignalSpy patches(&preview, &PreviewView::patched);
    QString typed;
    for (int key = 0; key <= keyCount; ++key) {
        QTest::qWait(key == 0 ? 2000 : millisecondsBetweenKeys);
        patches.clear();
        typed += char('a' + key % 26);
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(&editor, typed.back().toLatin1());
        if (!waitUntil([&] { return editor.source().isAnalysed() && !patches.isEmpty(); }))
            return 1;
        const double elapsed = double(timer.nsecsElapsed()) / 1e6;
        // A time counts only if the page really holds the text.
        std::optional<bool> isShown;
        preview.evaluate("document.body.textContent.includes('" + typed + "')",
                         [&isShown](const QVariant& found) { isShown = found.toBool(); });
        if (!waitUntil([&] { return isShown.has_value(); }) || !*isShown)
            return 1;
        if (key > 0)
            std::printf("%.3f\n", elapsed);
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const test::PrivateHome home;
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    prepareWebEngine();
    const QApplication application(argc, argv);
    setUpApplication();
    setUpAppearance();
    return measure(QApplication::arguments().value(1), QApplication::arguments().value(2).toInt());
}
