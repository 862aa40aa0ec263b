#include "support/suite.h"
#include "support/translated_site.h"
#include "ui/translator.h"

#include <QTableWidget>
#include <QTest>

using namespace diglot;
using enum Language;
using test::Translator;
using test::waitUntil;

namespace {

const QString kettlePages = QStringLiteral(
    "//- diglot.toml\n"
    "//- a_en.md\n# Kettle K1\n\nIt holds 2 litres of `water`.\n\nIt weighs 900 g when `empty`.\n\nKeep the lid closed while the kettle is on.\n"
    "//- a_cn.md\n# 水壶 K1\n\n可装 2 升 `water`。\n\n`empty` 时重 900 g。\n\n水壶工作时请盖好壶盖。\n");

void putKettleBehind(Translator& writer) {
    writer.folder.commitAll();
    writer.folder.write("a_en.md", writer.folder.read("a_en.md")
                                           .replace("2 litres", "3 litres")
                                           .replace("900 g", "900 g at most, and never more,") +
                                       "\nCall `descale()` every 30 days.\n");
    writer.folder.commitAll();
}

[[nodiscard]] bool knowsLags(const Translator& writer, Index count) {
    return waitUntil([&] {
        return writer.window.tabs().view().examiner().report().findings.staleness.lags.size() == count;
    });
}

QString notebookOf(const QString& cell) {
    return R"({"cells": [{"cell_type": "markdown", "metadata": {}, "source": [")" + cell +
           R"("]}], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})" + u'\n';
}

} // namespace

class BlockFlowTest : public QObject {
    Q_OBJECT
private slots:
    void aStalePageAndAnUntranslatedOneComeToApproval() {
        Translator writer(
            kettlePages +
            "//- b_en.md\n# Safe use\n\nKeep the lid closed while the kettle is on.\n\nNever call `boil()` when it is dry.\n");
        putKettleBehind(writer);
        writer.start("a_cn.md");
        QVERIFY(knowsLags(writer, 3));
        writer.press("F8");
        QVERIFY(writer.standsAt("可装"));
        QVERIFY(writer.helpSays("“2” became “3”"));
        writer.press("Right Right Right Del");
        writer.type("3");
        writer.press("Ctrl+Return");
        QVERIFY(writer.standsAt("`empty`"));
        writer.press("Ctrl+Return");
        QVERIFY(writer.standsAt("Call `descale"));
        QVERIFY(knowsLags(writer, 1));
        writer.press("Shift+F7");
        QVERIFY(writer.hasSelected("【待翻译】 Call `descale()` every 30 days."));
        QVERIFY(writer.helpSays("This is not translated yet."));
        writer.type("每 30 天调用一次 ");
        writer.press("Ctrl+,");
        writer.type("。");
        QVERIFY(writer.text(Chinese).endsWith("\n\n每 30 天调用一次 `descale()`。\n"));
        writer.press("Ctrl+S Ctrl+Shift+A");
        QVERIFY(writer.reviewBecomes("Approved"));

        writer.press("F8");
        QVERIFY(writer.helpSays("This page has no counterpart in Chinese."));
        writer.press("Shift+F7");
        QVERIFY(writer.hasSelected("Safe use"));
        writer.type("安全使用");
        writer.press("Ctrl+Return");
        QVERIFY(writer.helpSays("100% · a_cn.md"));
        writer.press("Ctrl+M");
        QVERIFY(writer.textHas(Chinese, "请盖好壶盖"));
        writer.press("Ctrl+Return");
        QVERIFY(writer.hasSelected("Never call `boil()` when it is dry."));
        QVERIFY(writer.helpSays("Never call"));
        writer.type("无水时切勿调用 ");
        writer.press("Ctrl+,");
        writer.type("。");
        writer.press("Ctrl+Return");
        QVERIFY(writer.statusSays("Nothing is missing, behind or drafted."));
        writer.press("Ctrl+S Ctrl+Shift+A");
        QVERIFY(writer.reviewBecomes("Approved"));
        QCOMPARE(QString::fromUtf8(writer.folder.read("b_cn.md")),
                 "# 安全使用\n\n水壶工作时请盖好壶盖。\n\n无水时切勿调用 `boil()`。\n");
    }

    void confirmingIsUndoneLikeAnyOtherStep() {
        Translator writer(kettlePages);
        putKettleBehind(writer);
        writer.start("a_cn.md");
        QVERIFY(knowsLags(writer, 3));
        writer.press("F8");
        QVERIFY(writer.standsAt("可装"));
        writer.press("Ctrl+Return");
        QVERIFY(knowsLags(writer, 2));
        writer.press("Ctrl+Z");
        QVERIFY(knowsLags(writer, 3));
        QCOMPARE(writer.folder.git({"status", "--porcelain"}).trimmed(), "");
    }

    void aBlockThatNeedsNoCounterpartIsPassedOverOnlyOnPurpose() {
        Translator writer(
            QString(kettlePages).replace("is on.\n", "is on.\n\nThanks to all who read this page.\n"));
        writer.start("a_cn.md");
        writer.press("F8");
        QVERIFY(writer.standsAt("Thanks"));
        writer.press("Ctrl+Return");
        QVERIFY(writer.statusSays("There is no translation to confirm yet."));
        writer.chooseFromMenu("Block Needs No Counterpart");
        QVERIFY(writer.statusSays("Nothing is missing, behind or drafted."));
    }

    void progressCountsWordsAsTheyAreTyped() {
        Translator writer(
            "//- diglot.toml\n//- a_en.md\nFill it with water.\n\nThen wait for it to boil.\n"
            "//- a_cn.md\nFill it with water.\n\nThen wait for it to boil.\n//- b_en.md\nPour it out slowly now.\n");
        writer.start("a_cn.md");
        QVERIFY(writer.progressSays("This page: 0 of 10 words  ·  The project: 0 of 15 words"));
        writer.press("F8");
        QVERIFY(writer.hasSelected("Fill it with water."));
        writer.type("往壶里加水。");
        QVERIFY(writer.progressSays("This page: 4 of 10 words  ·  The project: 4 of 15 words"));
    }

    void theSameKeysServeEveryKindOfPage_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("selected");
        QTest::addColumn<QByteArray>("saved");
        const QString sentence = "Call the ``boil`` method if it is cold.";
        QTest::newRow("entry")
            << "//- diglot.toml\n//- pkg/__init__.py\ndef heat():\n    \"\"\"" + sentence +
                   "\"\"\"\n//- heat.rst\npkg.heat\n========\n\n.. py:function:: pkg.heat()\n\n    【待翻译】 " +
                   sentence + "\n"
            << "heat.rst" << "【待翻译】 " + sentence << QByteArray("\n    水凉时调用 ``boil``。\n");
        QTest::newRow("catalogue") << "//- diglot.toml\n//- conf.py\n//- index.rst\n" + sentence +
                                          "\n//- locales/zh_CN/LC_MESSAGES/index.po\n" + test::catalogueHead +
                                          "\nmsgid \"" + sentence + "\"\nmsgstr \"\"\n"
                                   << "locales/zh_CN/LC_MESSAGES/index.po::index" << sentence
                                   << QByteArray("msgstr \"水凉时调用 ``boil``。\"");
        QTest::newRow("notebook") << "//- diglot.toml\n//- a_en.ipynb\n" + notebookOf(sentence) +
                                         "//- a_cn.ipynb\n" + notebookOf(sentence)
                                  << "a_cn.ipynb" << sentence << QByteArray("[\"水凉时调用``boil``。\"]");
    }
    void theSameKeysServeEveryKindOfPage() {
        QFETCH(const QString, files);
        QFETCH(const QString, path);
        QFETCH(const QString, selected);
        QFETCH(const QByteArray, saved);
        Translator writer(files);
        writer.start(path);
        writer.press("F8");
        QVERIFY(writer.hasSelected(selected));
        QVERIFY(writer.helpSays("Call the ``boil`` method"));
        writer.type("水凉时调用");
        writer.press("Ctrl+,");
        writer.type("。");
        writer.press("Ctrl+Return");
        QVERIFY(writer.statusSays("Nothing is missing, behind or drafted."));
        writer.press("Ctrl+S");
        const QByteArray file = writer.folder.read(path.section("::", 0, 0));
        QVERIFY2(file.contains(saved), file.constData());
    }

    void aMatchShowsItsDifferenceAndFillsABlockThatIsAbsent() {
        Translator writer(
            kettlePages +
            "//- b_en.md\n# Pot P2\n\nKeep the lid closed while the pot is on.\n//- b_cn.md\n# 锅 P2\n");
        writer.start("b_cn.md");
        writer.press("F8");
        QVERIFY(writer.standsAt("Keep the lid"));
        QVERIFY(writer.helpSays("90% · a_cn.md"));
        QVERIFY(writer.window.findChild<QTextBrowser*>("translationHelp")
                    ->toHtml()
                    .contains(QRegularExpression("line-through[^>]*>kettle")));
        writer.press("Ctrl+M");
        QVERIFY(writer.standsAt("水壶工作时"));
        QCOMPARE(writer.text(Chinese), "# 锅 P2\n\n水壶工作时请盖好壶盖。\n");
    }

    void aMemoryTravelsAsTmxAndFillsAPage() {
        const test::Folder outside;
        const auto chooseFile = [&outside](Translator& writer, const QString& command) {
            writer.inNextDialog([&](QWidget& dialog) {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(outside.path("kettle.tmx"));
                writer.press("Return");
            });
            writer.chooseFromMenu(command);
        };
        {
            Translator writer(kettlePages);
            writer.start("a_cn.md");
            chooseFile(writer, "Export Memory…");
            QVERIFY(writer.statusSays("Pairs exported: 4."));
        }
        const QString page = "- It holds 2 litres of `water`.\n- It is made of steel.\n";
        Translator writer("//- diglot.toml\n//- c_en.md\n" + page + "//- c_cn.md\n" + page);
        writer.start("c_cn.md");
        chooseFile(writer, "Import Memory…");
        QVERIFY(writer.statusSays("Pairs imported: 4."));
        writer.press("Ctrl+Shift+F7");
        QCOMPARE(writer.text(Chinese), "- 可装 2 升 `water`。\n- It is made of steel.\n");
        writer.press("Ctrl+Z");
        QCOMPARE(writer.text(Chinese), page);
    }

    void aSelectionBecomesATermAndTheGlossaryIsEditedInPlace() {
        Translator writer(kettlePages);
        const QByteArray glossary = "\xEF\xBB\xBF\"English\",\"中文\"\r\n\"litre\", 升 \r\nweight,重量\r\n";
        writer.folder.write("glossary.csv", glossary);
        writer.start("a_en.md");
        const Index lid = writer.text(English).indexOf("lid");
        writer.editor(English).select({lid, lid + 3});
        writer.inNextDialog([&](QWidget&) { writer.type("壶盖\n"); });
        writer.press("Ctrl+Alt+G");
        QCOMPARE(writer.folder.read("glossary.csv"), glossary + "lid,壶盖\r\n");
        QVERIFY(writer.helpSays("壶盖 → lid"));
        writer.inNextDialog([&](QWidget& dialog) {
            writer.press("Tab Down Alt+R");
            QVERIFY(waitUntil([&] { return dialog.findChild<QTableWidget*>()->rowCount() == 2; }));
            dialog.findChild<QTableWidget*>()->setFocus();
            writer.press("Ctrl+Home Right F2");
            writer.type("公升");
            writer.press("Ctrl+Return");
        });
        writer.chooseFromMenu("Edit Glossary…");
        QCOMPARE(writer.folder.read("glossary.csv"),
                 QByteArray(glossary).replace("升", "公升").replace("weight,重量", "lid,壶盖"));
    }

    void aWordIsLookedUpAndItsPlaceVisited() {
        Translator writer(kettlePages + "//- b_en.md\nlid\n");
        writer.start("b_en.md");
        writer.press("Shift+End");
        QString found;
        writer.inNextDialog([&](QWidget& dialog) {
            const auto* view = dialog.findChild<QTextBrowser*>();
            QVERIFY(waitUntil([&] { return !view->toPlainText().isEmpty(); }));
            found = view->toPlainText();
            writer.press("Tab Tab Return");
        });
        writer.press("Ctrl+Alt+K");
        QVERIFY(found.contains("Places: 1.") && found.contains("水壶工作时请盖好壶盖。"));
        QVERIFY(writer.standsAt("水壶工作时"));
    }
};

DIGLOT_SUITE(BlockFlowTest)
#include "block_flow_test.moc"
