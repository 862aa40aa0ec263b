#include "storage/disk.h"
#include "storage/folder_walk.h"
#include "storage/git_repository.h"
#include "storage/project_files.h"
#include "storage/text_file.h"
#include "support/folder.h"
#include "support/mishaps.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

class StorageTest : public QObject {
    Q_OBJECT
private slots:
    void savingChangesOnlyTheEditedBytes_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("no final newline") << "a\nx"_ba << "a\ny\nz"_ba;
        QTest::newRow("BOM and CR LF") << "\xEF\xBB\xBF中\r\nx\r\n"_ba << "\xEF\xBB\xBF中\r\ny\r\nz\r\n"_ba;
        QTest::newRow("two BOMs") << "\xEF\xBB\xBF\xEF\xBB\xBFx"_ba << "\xEF\xBB\xBF\xEF\xBB\xBFy\nz"_ba;
        QTest::newRow("mixed ends") << "a\r\nb\nx\r\nc\nd\ne\r"_ba << "a\r\nb\ny\r\nz\nc\nd\ne\r"_ba;
        QTest::newRow("UTF-16") << "\xFF\xFEx\0\r\0\n\0"_ba << "\xFF\xFEy\0\r\0\n\0z\0\r\0\n\0"_ba;
        QTest::newRow("declared GBK") << "# coding: gbk\n\xD6\xD0x"_ba << "# coding: gbk\n\xD6\xD0y\nz"_ba;
    }
    void savingChangesOnlyTheEditedBytes() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const auto file = TextFile::decode(before, "a.py");
        QVERIFY(file);
        QVERIFY(!file->text().contains('\r'));
        QCOMPARE(*file->encode(file->text()), before);
        QCOMPARE(*file->encode(QString(file->text()).replace("x", "y\nz")), after);
    }

    void undecodableTextNamesItsLine() {
        QCOMPARE(TextFile::decode("ok\n\xD6\xD0\n", "a.rst").failure().line, 2);
        QVERIFY(!TextFile::decode("cut off \xE4\xB8", "a.rst"));
        QVERIFY(!TextFile::decode("a\0b\0"_ba, "a.rst"));
        QVERIFY(!TextFile::decode("# coding: nonsense\n", "a.py"));
    }

    void aCharacterOutsideTheEncodingIsRefused() {
        const auto file = TextFile::decode("# coding: latin-1\n", "a.py");
        const auto bytes = file->encode(file->text() + "中");
        QVERIFY(!bytes);
        QCOMPARE(bytes.failure().line, 2);
    }

    void aFullDiskLeavesTheOldFileWhole_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("within one buffer") << 5000;
        QTest::newRow("large") << 100000;
    }
    void aFullDiskLeavesTheOldFileWhole() {
        QFETCH(int, size);
        const Folder folder("//- a.rst\nold");
        const auto written = [&] {
            const test::FullDisk full(4096);
            return writeBytes(folder.path("a.rst"), "a.rst", QByteArray(size, 'x'));
        }();
        QVERIFY(!written);
        QCOMPARE(folder.read("a.rst"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.rst"});
    }

    void nothingOutsideTheProjectIsReadOrWritten() {
        const Folder folder("//- secret.txt\nsecret\n//- project/a.rst\ntext");
        QFile::link(folder.path("secret.txt"), folder.path("project/link.rst"));
        QFile::link(folder.path("new.txt"), folder.path("project/dangling.rst"));
        ProjectFiles files(folder.path("project"));
        QCOMPARE(*files.text("a.rst"), "text");
        QVERIFY(!files.text("../secret.txt"));
        QVERIFY(!files.text(folder.path("secret.txt")));
        QVERIFY(!files.text("link.rst"));
        QVERIFY(!files.write("dangling.rst", "x"));
        files.permit("..");
        QCOMPARE(*files.text("link.rst"), "secret\n");
    }

    void aHugeFileIsRefusedUnread() {
        const Folder folder("//- a.rst\n");
        QVERIFY(QFile::resize(folder.path("a.rst"), maxTextBytes + 1));
        QVERIFY(ProjectFiles(folder.path()).text("a.rst").failure().cause.contains("16 MB"));
    }

    void ignoredFilesAreLeftOutUnlessTracked() {
        const Folder folder("//- .gitignore\nout/\n*.tmp.md\n//- a.md\n//- b.tmp.md\n//- out/c.md\n"
                            "//- sub/.gitignore\nd.md\n//- sub/d.md\n//- sub/e.md\n");
        const auto list = [&] {
            return walkFolder(folder.path(), [](const QString&) { return true; }).files;
        };
        QCOMPARE(list(), (QStringList{"a.md", "sub/e.md"}));
        folder.commitAll();
        folder.git({"add", "-f", "out/c.md"});
        QCOMPARE(list(), (QStringList{"a.md", "out/c.md", "sub/e.md"}));
        QCOMPARE(GitRepository(folder.path()).userName(), "Reviewer");
    }
};

DIGLOT_SUITE(StorageTest)
#include "storage_test.moc"
