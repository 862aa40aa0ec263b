#include "ui/typist.h"

#include "shell/main_window.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QTest>

#include <cstdio>

namespace diglot::test {

int typeUntilKilled(const QStringList& arguments) {
    qputenv("XDG_STATE_HOME", arguments.value(1).toUtf8());
    QRandomGenerator random(arguments.value(2).toUInt());
    // Some runs never save, so that only the drafts can keep their text, and some save all the time.
    const int savesInHundred = std::array{0, 3, 60}[random.bounded(3)];
    MainWindow window;
    window.show();
    window.openPath(arguments.value(0));
    QTimer pace;
    QObject::connect(&pace, &QTimer::timeout, [&] {
        const char key = char('a' + random.bounded(26));
        std::printf("%c %lld\n", key, QDeadlineTimer::current().deadline());
        std::fflush(stdout);
        QTest::keyClick(window.activeEditor(), key);
        if (random.bounded(100) < savesInHundred)
            window.tabs().saveCurrent();
    });
    pace.start(10);
    return QApplication::exec();
}

int openAndQuit(const QString& project) {
    MainWindow window;
    window.openPath(project);
    return window.workspace()->project().isScanned ? 1 : 0;
}

} // namespace diglot::test
