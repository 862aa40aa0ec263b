#include "shell/recovery_notice.h"
#include "support/process.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QDirListing>
#include <QSignalSpy>
#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

const char* const page = "//- a.md\nOne.\n\nTwo.\n\nThree.\n";

QStringList draftFiles() {
    QStringList files;
    for (const auto& entry :
         QDirListing(qEnvironmentVariable("XDG_STATE_HOME"), {"*.txt"}, QDirListing::IteratorFlag::Recursive))
        files.append(entry.filePath());
    return files;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT
private slots:
    void unsavedTextIsKeptUntilItIsSaved() {
        Writer writer(page);
        writer.open("a.md");
        QSignalSpy kept(writer.window.findChild<RecoveryNotice*>()->keeper(), &DraftKeeper::kept);
        writer.type("新");
        QVERIFY(kept.wait());
        QCOMPARE(test::run("cat", draftFiles()).output, "新One.\n\nTwo.\n\nThree.\n");
        // The drafts of a window that is still open are not offered to another.
        QVERIFY(!DraftFolder::abandoned(writer.window.workspace()->project().files.root()));
        writer.press("Ctrl+S");
        QVERIFY(kept.wait());
        QCOMPARE(draftFiles(), QStringList());
    }

    void aDraftComesBackWithWhatChangedMeanwhile() {
        Writer writer(page);
        const QString base = writer.folder.read("a.md");
        QVERIFY(DraftFolder(ProjectFiles(writer.folder.path()).root())
                    .keep({{"a.md", {base, "Mine. " + base}}, {"gone.md", {"", "Only here."}}}));
        writer.folder.write("a.md", base.toUtf8() + "\nTheirs.\n");
        writer.open("a.md");
        writer.willAcceptDiff();
        writer.click("Recover…");
        QVERIFY(waitUntil([&] { return writer.window.findChild<RecoveryNotice*>()->isHidden(); }));
        QVERIFY(writer.lastQuestion.contains("+Mine. One."));
        QCOMPARE(writer.folder.read("gone.md"), "Only here.");
        QVERIFY(writer.folder.read("a.md").startsWith("One."));
        QCOMPARE(test::run("cat", draftFiles()).output, "Mine. " + base + "\nTheirs.\n");
    }

    void formatVersionOneIsReadAndANewerOneIsLeftAlone() {
        const test::Folder folder(page);
        QVERIFY(DraftFolder(folder.path()).keep({{"a.md", {"", "Text"}}}));
        const auto left = DraftFolder::abandoned(folder.path());
        const auto describe = [](const QByteArray& json) {
            QFile about(draftFiles().first() + ".json");
            return about.open(QIODevice::WriteOnly) && about.write(json) > 0;
        };
        QVERIFY(describe(R"({"version": 1, "project": "/p", "path": "b.md", "base": "Old"})"));
        QVERIFY(left->read()->value("b.md") == (RecoveryDraft{"Old", "Text"}));
        QVERIFY(describe(R"({"version": 2})"));
        QVERIFY(left->read().failure().cause.contains("newer"));
        left->discard();
    }

    void aChangeOnDiskIsMergedWithTheWritersOwn() {
        Writer writer(page);
        writer.open("a.md");
        writer.type("Mine. ");
        writer.folder.write("a.md", "One.\r\n\r\nTwo.\r\n\r\nTheirs.\r\n");
        writer.click("Merge");
        QVERIFY(writer.previewShows(English, "Theirs."));
        writer.press("Ctrl+S");
        QCOMPARE(writer.folder.read("a.md"), "Mine. One.\r\n\r\nTwo.\r\n\r\nTheirs.\r\n");
        writer.type("Again. ");
        writer.folder.write("a.md", "Clash.\r\n\r\nTwo.\r\n\r\nTheirs.\r\n");
        writer.willAnswer(QMessageBox::Ok);
        writer.click("Merge");
        QVERIFY(waitUntil([&] { return writer.lastQuestion.contains("the same lines"); }));
        QVERIFY(writer.editor(English).toPlainText().startsWith("Mine. Again. One."));
    }
};

DIGLOT_SUITE(RecoveryTest)
#include "recovery_test.moc"
