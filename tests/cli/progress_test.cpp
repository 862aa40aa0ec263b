#include "support/folder.h"
#include "support/suite.h"

#include <QProcess>
#include <QTest>

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

using diglot::test::Folder;

namespace {

/// A pseudo-terminal, as a program's standard error.
class Terminal {
public:
    Terminal() : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) { unlockpt(master_); }
    ~Terminal() { close(master_); }
    Q_DISABLE_COPY_MOVE(Terminal)

    QString path() const { return ptsname(master_); }
    /// Waits for more. Empty once the program has ended.
    QByteArray next() const {
        std::array<char, 4096> bytes{};
        return {bytes.data(), std::max<qsizetype>(read(master_, bytes.data(), bytes.size()), 0)};
    }

private:
    int master_;
};

} // namespace

class ProgressTest : public QObject {
    Q_OBJECT
private slots:
    void aLongCommandShowsHowFarItIsAndStopsAtCtrlC_data() {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("status") << QStringList{"status"};
        QTest::newRow("check --fix") << QStringList{"check", "--fix"};
    }
    void aLongCommandShowsHowFarItIsAndStopsAtCtrlC() {
        QFETCH(const QStringList, command);
        // Links make many long pages of one file. Reading them all would take many seconds.
        const Folder folder;
        const QByteArray page = QByteArray("- 倒入*十*杯``water``, 再等.\n").repeated(2000);
        folder.write("page.rst", page);
        for (int number = 0; number < 3000; ++number)
            QVERIFY(QFile::link("page.rst", folder.path(QString("page%1.rst").arg(number))));
        const Terminal terminal;
        QProcess process;
        process.setStandardErrorFile(terminal.path());
        qputenv("TERM", "xterm");
        process.start(QCoreApplication::applicationDirPath() + "/diglot-cli",
                      command + QStringList{folder.path()});
        QVERIFY(process.waitForStarted());
        QByteArray shown = terminal.next();
        QVERIFY2(shown.contains("% Reading the pages"), shown);
        QCOMPARE(kill(pid_t(process.processId()), SIGINT), 0);
        QVERIFY(process.waitForFinished());
        for (QByteArray more = terminal.next(); !more.isEmpty(); more = terminal.next())
            shown += more;
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(process.exitCode(), SIGINT);
        QVERIFY2(shown.endsWith("\r\x1B[K"), shown);
        QCOMPARE(process.readAllStandardOutput(), "");
        QCOMPARE(folder.read("page.rst"), page);
    }
};

DIGLOT_SUITE(ProgressTest)
#include "progress_test.moc"
