#include "fuzz/targets.h"
#include "storage/disk.h"
#include "support/process.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;

// Replays the inputs that fuzzing starts from, and those with which it once found a fault.
class FuzzTest : public QObject {
    Q_OBJECT
private slots:
    void keptCasesBreakNoPromise_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("file");
        for (const QString& target : test::fuzzTargets().keys()) {
            const auto files =
                QDir(test::checkoutPath("tests/fuzz/cases/" + target)).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(target));
            for (const QFileInfo& file : files)
                QTest::newRow(qPrintable(target + '/' + file.fileName())) << target << file.filePath();
        }
    }
    void keptCasesBreakNoPromise() {
        QFETCH(QString, target);
        QFETCH(QString, file);
        QCOMPARE(test::fuzzTargets()[target](test::fuzzedText(*readBytes(file, file))), "");
    }
};

DIGLOT_SUITE(FuzzTest)
#include "fuzz_test.moc"
