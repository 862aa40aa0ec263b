#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"
#include "support/wait.h"
#include "workspace/draft_keeper.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace diglot;

class CrashTest : public QObject {
    Q_OBJECT
private slots:
    void quittingDuringAScanIsClean() {
        const test::Folder folder;
        for (int number = 0; number < 3000; ++number)
            folder.write(u"p%1.md"_s.arg(number), "Text.");
        QCOMPARE(
            test::run(QCoreApplication::applicationFilePath(), {"--open-and-quit", folder.path()}).status, 0);
    }

    void aKillDamagesNothingAndLosesLittle_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(qEnvironmentVariableIntValue("DIGLOT_KILLS"), 3); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void aKillDamagesNothingAndLosesLittle() {
        QFETCH(int, seed);
        const QByteArray rest = "\r\n\r\n第二段。\r\n";
        const test::Folder folder;
        const QTemporaryDir leftovers;
        folder.write("a.md", rest);
        QProcess typist;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", leftovers.path());
        typist.setProcessEnvironment(environment);
        typist.start(
            QCoreApplication::applicationFilePath(),
            {"--type", folder.path("a.md"), qEnvironmentVariable("XDG_STATE_HOME"), QString::number(seed)});
        QVERIFY(test::waitUntil([&] { return typist.canReadLine(); }));
        qint64 killedAt = 0;
        QTimer::singleShot(QRandomGenerator(seed).bounded(2100, 2800), &typist, [&] {
            killedAt = QDeadlineTimer::current().deadline();
            typist.kill();
        });
        QVERIFY(test::waitUntil([&] { return typist.state() == QProcess::NotRunning; }));
        QVERIFY(killedAt > 0);
        QString typed;
        QList<qint64> times;
        for (const QByteArray& line : typist.readAll().trimmed().split('\n')) {
            typed += line.front();
            times.append(line.mid(2).toLongLong());
        }

        const QByteArray saved = folder.read("a.md");
        QVERIFY(saved.endsWith(rest));
        QVERIFY(typed.startsWith(saved.chopped(rest.size())));
        const ProjectFiles files(folder.path());
        const auto left = DraftFolder::abandoned(files.root());
        const auto changes = changesToRecover(files, left ? *left->read() : RecoveryDrafts());
        const QString recovered =
            (changes->isEmpty() ? *files.text("a.md") : changes->first().after.value_or(""))
                .section(u'\n', 0, 0);
        QVERIFY2(typed.startsWith(recovered), qPrintable(recovered));
        const qint64 oldestLost = killedAt - times.value(recovered.size(), killedAt);
        qInfo("oldest lost key: %lld ms", oldestLost);
        QCOMPARE_LE(oldestLost, 2000);
    }
};

DIGLOT_SUITE(CrashTest)
#include "crash_test.moc"
