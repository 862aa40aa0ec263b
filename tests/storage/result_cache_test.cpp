#include "storage/cache/file_uses.h"
#include "storage/cache/result_cache.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

/// Each call is a run of its own, and says whether it had to work.
struct Runs {
    QString next(const QByteArray& inputs = {}) {
        hasWorked = false;
        return ResultCache(files.root(), "trial").remembered(files, "name", inputs, [this] {
            hasWorked = true;
            const QString text = *files.text("a.md") + (files.isFile("b.md") ? "and b" : "");
            if (meanwhile)
                meanwhile();
            return text;
        });
    }

    const Folder folder{"//- a.md\nOne\n"};
    ProjectFiles files{folder.path()};
    std::function<void()> meanwhile;
    bool hasWorked = false;
};

} // namespace

class ResultCacheTest : public QObject {
    Q_OBJECT
private slots:
    void aResultLastsUntilWhatItUsedChanges() {
        Runs runs;
        QCOMPARE(runs.next(), "One\n");
        runs.folder.write("a.md", "One\n");
        runs.folder.write("unused.md", "Two\n");
        QCOMPARE(runs.next(), "One\n");
        QVERIFY(!runs.hasWorked);
        runs.folder.write("a.md", "Ono\n");
        QCOMPARE(runs.next(), "Ono\n");
        runs.folder.write("b.md", "");
        QCOMPARE(runs.next(), "Ono\nand b");
        runs.next("other inputs");
        QVERIFY(runs.hasWorked);
    }

    void unsavedTextNeitherUsesNorReplacesAResult() {
        Runs runs;
        runs.next();
        runs.files.setUnsaved({{"a.md", "Typed"}});
        QCOMPARE(runs.next(), "Typed");
        runs.files.setUnsaved({});
        QCOMPARE(runs.next(), "One\n");
        QVERIFY(!runs.hasWorked);
    }

    void aFileThatChangesDuringTheWorkIsReadAgain() {
        Runs runs;
        runs.meanwhile = [&runs] { runs.folder.write("a.md", "Longer\n"); };
        QCOMPARE(runs.next(), "One\n");
        QCOMPARE(runs.next(), "Longer\n");
    }

    void whatMayComeOutOtherwiseIsNotKept() {
        Runs runs;
        runs.meanwhile = FileUses::noteUnrepeatable;
        runs.next();
        runs.next();
        QVERIFY(runs.hasWorked);
    }

    void noDamageGoesUnnoticed() {
        Runs runs;
        runs.next();
        QFile file(CacheFile::of(runs.files.root(), "trial").path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray sound = file.readAll();
        for (Index at = 0; at < sound.size(); ++at) {
            QByteArray flipped = sound;
            flipped[at] = char(flipped[at] ^ 1);
            for (const QByteArray& damaged : {flipped, sound.left(at)}) {
                file.close();
                QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
                file.write(damaged);
                QCOMPARE(runs.next(), "One\n");
                QVERIFY(runs.hasWorked);
            }
        }
    }

    void theFilesUsedLongestAgoMakeRoom() {
        const Folder folder;
        const QByteArray content(1000, 'x');
        QDateTime written = QDateTime::currentDateTimeUtc().addDays(-3);
        for (const char* name : {"first", "second"}) {
            CacheFile{folder.path(name)}.write(content);
            QFile file(folder.path(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY(file.setFileTime(written = written.addDays(1), QFileDevice::FileModificationTime));
        }
        QCOMPARE(CacheFile{folder.path("first")}.read(), content);
        CacheFile{folder.path("third")}.write(content, 2500);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList({"first", "third"}));
    }

    void aCacheFolderWithinTheProjectIsNotUsed() {
        const QString home = ProjectFiles(QDir::homePath()).root();
        QCOMPARE(CacheFile::of(home, "trial").path, "");
    }

    void equalValuesArePackedAlike() {
        QSet<QString> upwards, downwards;
        downwards.reserve(1000);
        for (int number = 0; number < 50; ++number) {
            upwards.insert(QString::number(number));
            downwards.insert(QString::number(49 - number));
        }
        QCOMPARE(packed(upwards), packed(downwards));
        QCOMPARE(unpacked<QSet<QString>>(packed(upwards)), downwards);
    }
};

DIGLOT_SUITE(ResultCacheTest)
#include "result_cache_test.moc"
