#include "panels/problems_panel.h"
#include "support/process.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

// Each of three pages has a short underline, which has a safe fix, and two missing images, which have none.
struct Triage : Writer {
    Triage() : Writer("") {
        for (const char* name : {"a.rst", "b.rst", "c.rst"})
            folder.write(name, "A long title\n======\n\n.. image:: x.png\n\n.. image:: y.png\n");
        openAndLoad();
        press("Ctrl+Shift+M");
    }

    [[nodiscard]] bool lists(Index count) const {
        return waitUntil([&] { return window.problems().listed().size() == count; });
    }

    QTreeWidget& list = *window.findChild<QTreeWidget*>("problemList");
};

} // namespace

class TriageTest : public QObject {
    Q_OBJECT
private slots:
    void problemsAreGroupedFilteredAndExplained() {
        Triage writer;
        QVERIFY(writer.lists(9));
        QCOMPARE(writer.list.topLevelItemCount(), 2);
        writer.clickRow(writer.list, "image");
        QCOMPARE(writer.window.findChild<QLabel*>("problemMessage")->text(),
                 "Problems: 6. With a safe fix: 0.");
        QVERIFY(writer.window.findChild<QLabel*>("problemReason")
                    ->text()
                    .endsWith(ruleNamed("image")->explanation));
        QVERIFY(writer.menuAt(*writer.list.viewport(), {40, 8}).contains("Accept into the Baseline B"));
        QApplication::activePopupWidget()->close();
        QTest::keyClick(writer.window.problems().findChildren<QComboBox*>()[1], Qt::Key_Down);
        QCOMPARE(writer.list.topLevelItemCount(), 3);
        QTest::keyClicks(writer.window.problems().findChild<QLineEdit*>(), "b.rst y.png");
        QVERIFY(writer.lists(1));
        writer.press("F9");
        QVERIFY(waitUntil([&] {
            return writer.window.activeEditor() &&
                   writer.window.activeEditor()->textCursor().blockNumber() == 5;
        }));
    }

    void theKeyboardFixesOneAfterAnotherAndThenTheRest() {
        Triage writer;
        QVERIFY(writer.lists(9));
        writer.clickRow(writer.list, "title-underline");
        writer.press("Down F");
        QVERIFY(writer.lists(8));
        writer.press("F");
        QVERIFY(writer.lists(7));
        writer.willAcceptDiff();
        writer.press("Up F");
        QVERIFY(writer.lists(6));
        writer.press("Ctrl+Shift+S");
        for (const char* name : {"a.rst", "b.rst", "c.rst"})
            QVERIFY(writer.folder.read(name).startsWith("A long title\n============\n"));
    }

    void whatTheWindowIgnoresOrAcceptsTheCommandLinePassesOver() {
        Triage writer;
        QVERIFY(writer.lists(9));
        writer.clickRow(writer.list, "image");
        writer.willAcceptDiff();
        writer.press("Down I");
        QVERIFY(writer.lists(7));
        writer.press("B");
        QVERIFY(writer.lists(6));
        writer.clickRow(writer.list, "image");
        writer.press("B");
        QVERIFY(writer.lists(3));
        writer.clickRow(writer.list, "title-underline");
        writer.willAcceptDiff();
        writer.press("I");
        QVERIFY(writer.lists(0));
        writer.press("Ctrl+Shift+S");
        QVERIFY(writer.folder.read("a.rst").endsWith("y.png\n\n.. diglot: ignore-file image\n"));
        QCOMPARE(test::cli({"check", writer.folder.path(), "--format", "json"}).output.count("\"rule\""), 0);
        QCOMPARE(test::cli({"check", writer.folder.path(), "--format", "json", "--no-baseline"})
                     .output.count("\"rule\""),
                 4);
    }
};

DIGLOT_SUITE(TriageTest)
#include "triage_test.moc"
