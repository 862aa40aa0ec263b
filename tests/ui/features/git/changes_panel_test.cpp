#include "features/git/file_comparison.h"
#include "panels/diff_view.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QSignalSpy>
#include <QTabBar>
#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

struct Committer : Writer {
    Committer()
        : Writer(
              "//- a_cn.md\n# 台灯\n\n很亮。\n//- a_en.md\n# Lamp\n\nIt is bright.\n\nIt is small.\n//- b.md\nBulb.\n") {
        folder.commitAll();
        remote.git({"init", "-q", "--bare"});
        openAndLoad("a_en.md");
    }

    void answerWith(const QString& text) {
        inNextDialog([this, text](QWidget&) { type(text + '\n'); });
    }

    const test::Folder remote;
    QTreeWidget& list = *window.findChild<QTreeWidget*>("changedFiles");
};

} // namespace

class ChangesPanelTest : public QObject {
    Q_OBJECT
private slots:
    void aBranchIsMadeCommittedAndPushed() {
        Committer writer;
        writer.answerWith("brighter lamp");
        writer.chooseFromMenu("New Branch…");
        writer.press("Ctrl+End");
        writer.type("Very.");
        writer.press("Ctrl+K");
        QVERIFY(waitUntil([&] { return writer.window.findChild<QWidget*>("commitMessage")->isVisible(); }));
        writer.type("--say 多亮");
        writer.willAnswer(QMessageBox::Save);
        writer.press("Ctrl+Return");
        writer.answerWith(writer.remote.path());
        writer.click("Push");
        QCOMPARE(writer.remote.git({"log", "-1", "--format=%s", "--name-only", "brighter-lamp"}).simplified(),
                 "--say 多亮 a_en.md");
    }

    void aChangeIsShownStagedOrDiscarded() {
        Committer writer;
        writer.folder.write("b.md", "Bulbs.\n");
        writer.folder.write("a_cn.md", "# 台灯\n\n很暗。\n");
        writer.press("Ctrl+Shift+G");
        writer.clickRow(writer.list, "a_cn.md");
        const auto* comparison = writer.window.findChild<FileComparison*>();
        QVERIFY(waitUntil([&] {
            return std::ranges::any_of(comparison->findChildren<DiffView*>(), [](const DiffView* view) {
                return view->toPlainText().contains("-很亮。\n+很暗。");
            });
        }));
        QTabBar* ways = comparison->findChild<QTabBar*>();
        QTest::mouseClick(ways, Qt::LeftButton, {}, ways->tabRect(1).center());
        QSignalSpy shown(comparison->findChild<PreviewView*>(), &PreviewView::patched);
        QVERIFY(shown.wait(30'000));
        writer.clickRow(writer.list, "a_cn.md");
        writer.press("S");
        QVERIFY(waitUntil([&] { return writer.list.topLevelItemCount() == 2; }));
        writer.clickRow(writer.list, "b.md");
        writer.inNextDialog([&](QWidget&) { writer.click("Discard"); });
        writer.press("Del");
        QCOMPARE(writer.folder.git({"status", "--porcelain"}).trimmed(), "M  a_cn.md");
        writer.press("Esc");
        QVERIFY(waitUntil([&] { return writer.editor(Chinese).isVisible(); }));
    }

    void unsavedTextSurvivesASwitchOfBranch() {
        Committer writer;
        writer.folder.git({"switch", "-qc", "other"});
        writer.folder.write("a_en.md", "# Desk lamp\n\nIt is bright.\n\nIt is small.\n");
        writer.folder.git({"rm", "-q", "b.md"});
        writer.folder.commitAll();
        writer.folder.git({"switch", "-q", "-"});
        writer.open("b.md");
        writer.type("Kept. ");
        writer.open("a_en.md");
        writer.press("Ctrl+End");
        writer.type("Unsaved.");
        writer.answerWith("oth");
        writer.chooseFromMenu("Switch Branch…");
        QVERIFY(waitUntil([&] { return writer.window.workspace()->branch() == "other"; }));
        writer.click("Merge");
        QVERIFY(waitUntil([&] { return writer.editor(English).source().text().startsWith("# Desk lamp"); }));
        QVERIFY(writer.editor(English).source().text().endsWith("Unsaved."));
        writer.press("Ctrl+Tab");
        QVERIFY(writer.window.activeEditor()->source().text().startsWith("Kept. Bulb."));
    }

    void aConflictShowsGitsWordsAndLeadsToThePage() {
        Committer writer;
        writer.folder.git({"remote", "add", "origin", writer.remote.path()});
        writer.folder.write("b.md", "Their bulb.\n");
        writer.folder.commitAll();
        writer.folder.git({"push", "-qu", "origin", "HEAD"});
        writer.folder.git({"reset", "-q", "--hard", "HEAD~"});
        writer.folder.write("b.md", "Our bulb.\n");
        writer.folder.commitAll();
        writer.willAnswer(QMessageBox::Ok);
        writer.chooseFromMenu("Pull");
        QVERIFY2(writer.lastQuestion.contains("CONFLICT (content): Merge conflict in b.md"),
                 qPrintable(writer.lastQuestion));
        QCOMPARE(writer.window.tabs().currentName(), "b");
        writer.click("Keep Theirs");
        QVERIFY(waitUntil([&] { return writer.window.activeEditor()->source().text() == "Their bulb.\n"; }));
        writer.willAnswer(QMessageBox::Save);
        writer.click("Continue");
        QCOMPARE(writer.folder.git({"rev-list", "--count", "--merges", "HEAD"}).trimmed(), "1");
        QCOMPARE(writer.folder.git({"status", "--porcelain"}), "");
    }
};

DIGLOT_SUITE(ChangesPanelTest)
#include "changes_panel_test.moc"
