#include "storage/disk.h"
#include "support/folder.h"
#include "support/mishaps.h"
#include "support/process.h"
#include "support/suite.h"

#include <QTest>

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

using namespace diglot;
using test::Folder;

namespace {

struct stat statusOf(const QString& file) {
    struct stat status{};
    stat(qUtf8Printable(file), &status);
    return status;
}

QStringList namesIn(const Folder& folder) {
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
}

bool linkTo(const Folder& folder, const QString& name, const QString& other) {
    return link(qUtf8Printable(folder.path(name)), qUtf8Printable(folder.path(other))) == 0;
}

constexpr uid_t anotherUser = 4321;
constexpr gid_t anotherGroup = 4322;

} // namespace

class FileIdentityTest : public QObject {
    Q_OBJECT
private slots:
    void theOwnerGroupAndModeStay() {
        if (geteuid() != 0)
            QSKIP("Only root can give a file away.");
        const Folder folder("//- a.md\nOld.");
        const QString file = folder.path("a.md");
        QVERIFY(chown(qUtf8Printable(file), anotherUser, anotherGroup) == 0 &&
                chmod(qUtf8Printable(file), 02750) == 0);
        const ino_t before = statusOf(file).st_ino;
        QVERIFY(writeBytes(file, "a.md", "New."));
        QCOMPARE(folder.read("a.md"), "New.");
        QCOMPARE(statusOf(file).st_uid, anotherUser);
        QCOMPARE(statusOf(file).st_gid, anotherGroup);
        QCOMPARE(statusOf(file).st_mode & ALLPERMS, 02750U);
        // Nothing forced it to be written in place, so it was replaced in one step.
        QVERIFY(statusOf(file).st_ino != before);
    }

    void aWriterWhoCannotGiveFilesAwayKeepsTheOwnerToo() {
        if (geteuid() != 0)
            QSKIP("Only root can give a file away.");
        const Folder folder("//- diglot.toml\n//- a_cn.md\n# 指南\n\n先安装,再运行。\n");
        const QString file = folder.path("a_cn.md");
        QVERIFY(chown(qUtf8Printable(file), anotherUser, anotherGroup) == 0);
        test::run("setpriv", {"--bounding-set=-chown", QCoreApplication::applicationDirPath() + "/diglot-cli",
                              "check", folder.path(), "--fix"});
        QCOMPARE(folder.read("a_cn.md"), "# 指南\n\n先安装，再运行。\n");
        QCOMPARE(statusOf(file).st_uid, anotherUser);
        QCOMPARE(statusOf(file).st_gid, anotherGroup);
    }

    void extendedAttributesStay() {
        const Folder folder("//- a.md\nOld.");
        const QByteArray file = folder.path("a.md").toUtf8();
        if (setxattr(file.constData(), "user.origin", "a\0b", 3, 0) != 0)
            QSKIP("This file system has no extended attributes.");
        QVERIFY(writeBytes(folder.path("a.md"), "a.md", "New."));
        QByteArray value(3, ' ');
        QCOMPARE(getxattr(file.constData(), "user.origin", value.data(), 3), 3);
        QCOMPARE(value, QByteArray("a\0b", 3));
    }

    void everyHardLinkGetsTheNewText() {
        const Folder folder("//- a.md\nOld text.");
        QVERIFY(linkTo(folder, "a.md", "b.md"));
        for (const char* text : {"A text that is longer.", "Short.", "", "Back."}) {
            QVERIFY(writeBytes(folder.path("a.md"), "a.md", text));
            QCOMPARE(folder.read("b.md"), text);
        }
        QCOMPARE(statusOf(folder.path("a.md")).st_nlink, 2U);
        QCOMPARE(namesIn(folder), (QStringList{"a.md", "b.md"}));
    }

    void aFullDiskLeavesALinkedFileWhole() {
        for (const int oldSize : {100, 9000, 20000}) {
            const Folder folder;
            const QByteArray old(oldSize, 'o');
            folder.write("a.md", old);
            QVERIFY(linkTo(folder, "a.md", "b.md"));
            Result<> written;
            {
                const test::FullDisk full(4096);
                written = writeBytes(folder.path("a.md"), "a.md", QByteArray(9000, 'n'));
            }
            QVERIFY(!written);
            QCOMPARE(folder.read("a.md"), old);
            QCOMPARE(statusOf(folder.path("a.md")).st_nlink, 2U);
            QCOMPARE(namesIn(folder), (QStringList{"a.md", "b.md"}));
        }
    }
};

DIGLOT_SUITE(FileIdentityTest)
#include "file_identity_test.moc"
