#include "features/search/match_tree.h"
#include "features/search/search_panel.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

const QString lamps =
    "//- diglot.toml\n//- zh/a.md\n# 指南\n\n打开 Lamp。\n//- en/a.md\n# Guide\n\nThe lamp, `lamp` and lamps.\n\nA lamp.\n"
    "//- en/api.rst\n.. autofunction:: pkg.dim\n//- pkg/__init__.py\ndef dim(lamp):\n    'Dim the lamp.'\n";

[[nodiscard]] bool lists(const Writer& writer, const QString& expected) {
    const auto* tree = static_cast<MatchTree*>(writer.window.findChild<QTreeWidget*>("matchList"));
    QStringList places;
    const bool isListed = waitUntil([&] {
        places.clear();
        for (const LocatedProblem& match : tree->matches())
            places.append(match.path.section('/', 0, 0) + ':' + QString::number(match.column));
        return places.join(' ') == expected;
    });
    if (!isListed)
        qWarning() << places;
    return isListed;
}

} // namespace

class SearchPanelTest : public QObject {
    Q_OBJECT
private slots:
    void resultsFollowTheTypingAndEachOption() {
        Writer writer(lamps);
        writer.openAndLoad("en/a.md");
        writer.press("Ctrl+Alt+F");
        writer.type("lamp");
        QVERIFY(lists(writer, "en:5 en:12 en:22 en:3 pkg:14 zh:4"));
        writer.click("Whole word");
        QVERIFY(lists(writer, "en:5 en:12 en:3 pkg:14 zh:4"));
        writer.click("Prose only");
        QVERIFY(lists(writer, "en:5 en:3 pkg:14 zh:4"));
        auto& panel = writer.window.panel<SearchPanel>();
        QComboBox* language = panel.findChildren<QComboBox*>()[1];
        QTest::keyClick(language, Qt::Key_Down);
        QVERIFY(lists(writer, "zh:4"));
        writer.click("Match case");
        QVERIFY(lists(writer, ""));
        QTest::keyClick(language, Qt::Key_Up);
        QTest::keyClicks(panel.findChildren<QLineEdit*>()[2], "pkg");
        QVERIFY(lists(writer, "pkg:14"));
    }

    void aMatchFarIntoAnIndentedLineIsShownInItsContext() {
        Writer writer("//- a.md\n  " + QString("word ").repeated(100) + "a lamp here.\n");
        writer.openAndLoad("a.md");
        writer.press("Ctrl+Alt+F");
        writer.type("lamp");
        QVERIFY(lists(writer, "a.md:505"));
        const QTreeWidgetItem* row =
            writer.window.findChild<QTreeWidget*>("matchList")->topLevelItem(0)->child(0);
        QCOMPARE(row->text(0), "… word a lamp here.");
        QCOMPARE(row->data(0, RowDelegate::MarkRole).toPoint(), QPoint(9, 4));
    }

    void oneMatchAFileOrAllAreReplaced() {
        Writer writer(lamps);
        writer.openAndLoad("en/a.md");
        writer.press("Ctrl+Alt+F");
        writer.click("Whole word");
        writer.click("Prose only");
        writer.type("lamp\tlight");
        QVERIFY(lists(writer, "en:5 en:3 pkg:14 zh:4"));
        writer.press("Return Down Space");
        QCOMPARE(writer.editor(English).textCursor().selectedText(), "lamp");
        writer.press("Ctrl+R");
        QVERIFY(writer.editor(English).source().text().contains("The lamp, `lamp` and lamps.\n\nA light."));
        QVERIFY(lists(writer, "en:5 pkg:14 zh:4"));
        writer.press("Ctrl+Alt+R");
        QVERIFY(lists(writer, "en:5 zh:4"));
        writer.willAcceptDiff();
        writer.press("Ctrl+Alt+Return");
        QVERIFY(lists(writer, ""));
        writer.press("Ctrl+Shift+S");
        QVERIFY(writer.folder.read("en/a.md").contains("The light, `lamp` and lamps."));
        QVERIFY(writer.folder.read("pkg/__init__.py").contains("def dim(lamp):\n    'Dim the light.'"));
    }
};

DIGLOT_SUITE(SearchPanelTest)
#include "search_panel_test.moc"
