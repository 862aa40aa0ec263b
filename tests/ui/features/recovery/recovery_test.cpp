#include "features/recovery/recovery_notice.h"
#include "support/process.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QDirListing>
#include <QSignalSpy>
#include <QTest>
#include <QWebEngineView>

#include <csignal>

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

    void aDraftThatClashesWithTheDiskLosesNeither_data() {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("saved");
        QTest::newRow("mine") << "Keep My Version" << "Mine.\n\nTwo.\n\nTheir end.\n";
        QTest::newRow("theirs") << "Use the File on Disk" << "Theirs.\n\nTwo.\n\nTheir end.\n";
    }
    void aDraftThatClashesWithTheDiskLosesNeither() {
        QFETCH(QString, choice);
        QFETCH(QString, saved);
        Writer writer(page);
        const QString base = writer.folder.read("a.md");
        QVERIFY(DraftFolder(ProjectFiles(writer.folder.path()).root())
                    .keep({{"a.md", {base, "Mine.\n\nTwo.\n\nThree.\n"}}}));
        const QByteArray theirs = "Theirs.\n\nTwo.\n\nTheir end.\n";
        writer.folder.write("a.md", theirs);
        writer.open("a.md");
        writer.willAcceptDiff();
        writer.click("Recover…");
        QVERIFY(waitUntil([&] { return writer.window.findChild<RecoveryNotice*>()->isHidden(); }));
        Buffer& buffer = writer.editor(English).source().buffer();
        QCOMPARE(buffer.text(), "Mine.\n\nTwo.\n\nTheir end.\n");
        QVERIFY(!buffer.save());
        QCOMPARE(writer.folder.read("a.md"), theirs);
        // After a second crash the same choice would be offered.
        QVERIFY(test::run("cat", {draftFiles().value(0) + ".json"}).output.contains("One."));
        writer.click(choice);
        QVERIFY(waitUntil([&] { return buffer.disk() == Buffer::Disk::Same; }));
        QVERIFY(buffer.save());
        QCOMPARE(writer.folder.read("a.md"), saved.toUtf8());
    }

    void aDraftDoesNotOverwriteWhatWasTypedSince() {
        Writer writer(page);
        writer.open("a.md");
        writer.type("Typed. ");
        Workspace& workspace = *writer.window.workspace();
        const auto recovery =
            Recovery::of(workspace.snapshot().files, {{"a.md", {writer.folder.read("a.md"), "Drafted."}}});
        QVERIFY(!recovery->applyTo(workspace));
        QVERIFY(writer.editor(English).toPlainText().startsWith("Typed. One."));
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

    void twoWindowsDoNotOverwriteEachOther() {
        Writer writer(page);
        writer.open("a.md");
        MainWindow second;
        second.openPath(writer.folder.path("a.md"));
        writer.type("Mine. ");
        QTest::keyClicks(second.activeEditor(), "Theirs.\r");
        second.tabs().saveCurrent();
        writer.willAnswer(QMessageBox::Ok);
        writer.press("Ctrl+S");
        QVERIFY(writer.folder.read("a.md").startsWith("Theirs.\nOne."));
        QStringList sides;
        writer.inNextDialog([&](QWidget& dialog) {
            for (const auto* side : dialog.findChildren<QPlainTextEdit*>())
                sides.append(side->toPlainText());
            writer.click("Keep My Version");
        });
        writer.click("Compare…");
        QVERIFY(
            waitUntil([&] { return writer.editor(English).source().buffer().disk() == Buffer::Disk::Same; }));
        QCOMPARE(sides,
                 (QStringList{"Theirs.\nOne.\n\nTwo.\n\nThree.\n", "Mine. One.\n\n\nTwo.\n\nThree.\n"}));
        writer.press("Ctrl+S");
        QVERIFY(waitUntil([&] { return second.activeEditor()->toPlainText().startsWith("Mine. One."); }));
    }

    void aCheckoutOfHundredsOfFilesAsksNothing() {
        Writer writer("");
        writer.folder.git({"init"});
        for (const char* version : {"Old.\n", "New.\n"}) {
            for (int number = 0; number < 300; ++number)
                writer.folder.write(u"p%1.md"_s.arg(number), version);
            writer.folder.commitAll();
        }
        for (int number = 0; number < 10; ++number)
            writer.open(u"p%1.md"_s.arg(number));
        writer.type("Mine. ");
        bool hasAsked = false;
        writer.inNextDialog([&](QWidget& dialog) { hasAsked = dialog.close(); });
        writer.folder.git({"checkout", "HEAD~"});
        QVERIFY(waitUntil(
            [&] { return writer.editor(English).source().buffer().disk() == Buffer::Disk::Changed; }));
        QCOMPARE(writer.editor(English).toPlainText(), "Mine. New.\n");
        writer.press("Ctrl+Tab");
        QVERIFY(writer.previewShows(English, "Old."));
        QVERIFY(!hasAsked);
    }

    void aFileThatIsNotUtf8IsReadOnlyUntilItsEncodingIsChosen() {
        Writer writer("");
        const QByteArray stored = "a \xD6\xD0\xCE\xC4\r\n";
        writer.folder.write("a_cn.md", stored);
        writer.open("a_cn.md");
        writer.type("x");
        writer.press("Ctrl+S");
        QVERIFY(writer.editor(Chinese).isReadOnly());
        QCOMPARE(writer.folder.read("a_cn.md"), stored);
        QVERIFY(
            writer.editor(Chinese).source().obstacle().startsWith("a_cn.md:1: The file is not valid UTF-8"));
        writer.click("Reopen with Encoding…");
        writer.chooseFromPopUp({}, "GB18030");
        QVERIFY(writer.previewShows(Chinese, "a 中文"));
        writer.editor(Chinese).setFocus();
        writer.press("Ctrl+Z Ctrl+Home");
        writer.type("文");
        writer.press("Ctrl+S");
        QCOMPARE(writer.folder.read("a_cn.md"), "\xCE\xC4" + stored);
        writer.click("Save as UTF-8");
        QVERIFY(waitUntil([&] { return writer.folder.read("a_cn.md") == "文a 中文\r\n"; }));
        QVERIFY(!TextFile::decodeAs("GB18030", "a\x81", "a.md"));
    }

    void aKilledPreviewComesBack() {
        Writer writer(page);
        writer.open("a.md");
        QVERIFY(writer.previewShows(English, "Three."));
        QSignalSpy patches(&writer.preview(English), &PreviewView::patched);
        const auto* view = writer.preview(English).findChild<QWebEngineView*>();
        const qint64 renderer = view->page()->renderProcessPid();
        QVERIFY(renderer > 0 && kill(pid_t(renderer), SIGKILL) == 0);
        QVERIFY(waitUntil([&] {
            if (view->page()->renderProcessPid() == renderer)
                patches.clear();
            return !patches.isEmpty();
        }));
        QVERIFY(writer.previewShows(English, "Three."));
    }
};

DIGLOT_SUITE(RecoveryTest)
#include "recovery_test.moc"
