#include "support/suite.h"
#include "support/translated_site.h"
#include "ui/writer.h"

#include <QLabel>
#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

void putCursorAfter(Writer& writer, Language language, const QString& words) {
    writer.window.tabs().view().focusLanguage(language);
    const Index end = writer.editor(language).source().text().indexOf(words) + words.size();
    writer.editor(language).select({end, end});
}

[[nodiscard]] bool headingSays(const Writer& writer, const QString& words) {
    return waitUntil([&] {
        return writer.window.tabs()
            .view()
            .pane(Chinese)
            .findChild<QLabel*>("docstringHeading")
            ->toolTip()
            .contains(words);
    });
}

QStringList marked(const Writer& writer, DocumentEditor::Layer layer) {
    QStringList texts;
    for (const Range range : writer.editor(Chinese).rangesOf(layer))
        texts.append(range.of(writer.editor(Chinese).source().text()).toString());
    return texts;
}

} // namespace

class TranslatingTest : public QObject {
    Q_OBJECT
private slots:
    void typingGoesToTheMessageWhereverItStands() {
        Writer writer(test::translatedSite);
        const QByteArray before = writer.folder.read(test::guideCatalogue);
        writer.openAndLoad(test::installTranslation);
        putCursorAfter(writer, Chinese, "见下文");
        QVERIFY(headingSays(writer, "Changes in 3 places"));
        writer.type("的说明");
        QCOMPARE(writer.editor(Chinese).toPlainText().count("见下文的说明。"), 2);
        QVERIFY(writer.previewShows(Chinese, "见下文的说明。"));
        writer.press("Ctrl+S");
        QCOMPARE(writer.folder.read(test::guideCatalogue),
                 QByteArray(before).replace("见下文", "见下文的说明"));
        while (writer.editor(Chinese).document()->isUndoAvailable())
            writer.press("Ctrl+Z");
        writer.press("Ctrl+S");
        QCOMPARE(writer.folder.read(test::guideCatalogue), before);
    }

    void lockedTextWithstandsKeysPastingAndCommands() {
        Writer writer(test::translatedSite);
        writer.openAndLoad("guide/install.rst");
        const QString text = writer.editor(Chinese).toPlainText();
        putCursorAfter(writer, Chinese, "kettle fi");
        QVERIFY(headingSays(writer, "Locked"));
        writer.type("x水");
        for (const char* keys :
             {"Backspace", "Return", "Tab", "Ctrl+D", "Ctrl+Shift+K", "Alt+Up", "Ctrl+A", "Ctrl+X", "Ctrl+V"})
            writer.press(keys);
        putCursorAfter(writer, Chinese, "安装");
        writer.press("Return");
        writer.press("Del");
        QCOMPARE(writer.editor(Chinese).toPlainText(), text);
        QVERIFY(!writer.editor(Chinese).source().buffer().isModified());
        writer.type("水壶和它的全部配件");
        QCOMPARE(writer.editor(Chinese).toPlainText(),
                 QString(text).replace("安装", "安装水壶和它的全部配件"));
    }

    void aPageIsCaughtUpFromTheKeyboard() {
        Writer writer(test::translatedSite);
        writer.openAndLoad(test::installTranslation);
        QVERIFY(headingSays(writer, "4 of 6 translated, 1 fuzzy"));
        QCOMPARE(marked(writer, DocumentEditor::Layer::Fuzzy), QStringList{"水壶两分钟烧开。"});
        QCOMPARE(marked(writer, DocumentEditor::Layer::Untranslated).size(), 1);
        QVERIFY(writer.previewShows(Chinese, "three minutes"));
        writer.press("F8");
        QVERIFY(headingSays(writer, "Fuzzy"));
        writer.press("Ctrl+Return");
        QVERIFY(writer.previewShows(Chinese, "水壶两分钟烧开。"));
        QVERIFY(waitUntil(
            [&] { return writer.editor(Chinese).textCursor().selectedText().startsWith("Read the"); }));
        writer.type("请读手册。");
        QVERIFY(headingSays(writer, "6 of 6 translated"));
        writer.press("Ctrl+S");
        QVERIFY(!writer.folder.read(test::guideCatalogue).contains("fuzzy"));
        QVERIFY(writer.folder.read(test::guideCatalogue).contains("`_ now.\"\nmsgstr \"请读手册。\"\n"));
    }

    void aTranslationFollowsItsRewrittenOriginalAsFuzzy() {
        Writer writer(test::translatedSite);
        const QByteArray before = writer.folder.read(test::guideCatalogue);
        writer.openAndLoad("guide/use.md");
        writer.window.tabs().view().focusLanguage(English);
        writer.editor(English).select({2, 7});
        writer.type("Everyday work");
        QVERIFY(
            waitUntil([&] { return marked(writer, DocumentEditor::Layer::Fuzzy) == QStringList{"使用"}; }));
        QVERIFY(writer.previewShows(Chinese, "Everyday work"));
        writer.press("Ctrl+S");
        QCOMPARE(writer.folder.read(test::guideCatalogue),
                 QByteArray(before).replace("msgid \"Using\"",
                                            "#, fuzzy\n#| msgid \"Using\"\nmsgid \"Everyday work\""));
        writer.editor(English).select({2, 15});
        writer.type("Using");
        writer.press("Ctrl+S");
        QCOMPARE(writer.folder.read(test::guideCatalogue), before);
    }

    void twoPagesOfOneCatalogueKeepEachOthersEdits() {
        Writer writer(test::translatedSite);
        writer.openAndLoad("guide/use.md");
        putCursorAfter(writer, Chinese, "使用");
        writer.type("方法");
        writer.window.tabs().openPage("guide/install.rst");
        putCursorAfter(writer, Chinese, "见下文");
        writer.type("一");
        writer.window.tabs().openPage("guide/use.md");
        putCursorAfter(writer, Chinese, "见下文一");
        writer.type("节");
        writer.press("Ctrl+S");
        QVERIFY(writer.folder.read(test::guideCatalogue).contains("\"使用方法\""));
        QVERIFY(writer.folder.read(test::guideCatalogue).contains("\"见下文一节。\""));
    }

    void aProjectStartsItsCataloguesAndAPageItsOwn() {
        Writer writer("//- diglot.toml\n//- conf.py\n//- index.rst\nThe kettle boils water.\n");
        writer.openAndLoad("index.rst");
        writer.willAcceptDiff();
        writer.chooseFromMenu("Update Catalogues…");
        QVERIFY(writer.folder.read("locales/zh_CN/LC_MESSAGES/index.po")
                    .contains("msgid \"The kettle boils water.\""));
        QVERIFY(headingSays(writer, "0 of 1 translated"));
        writer.folder.write("more.rst", "It has a lid.\n");
        writer.window.workspace()->refresh();
        QVERIFY(
            waitUntil([&] { return writer.window.workspace()->project().pages.of("more.rst") != nullptr; }));
        writer.window.tabs().openPage("more.rst");
        writer.click("Create the Other Language");
        QVERIFY(writer.previewShows(Chinese, "It has a lid."));
        QVERIFY(writer.folder.has("locales/zh_CN/LC_MESSAGES/more.po"));
    }

    void aBrokenCatalogueOpensAsItsFile() {
        Writer writer(QString(test::translatedSite).replace("# Keep it short.", "<<<<<<< HEAD"));
        writer.openAndLoad("guide/install.rst");
        QCOMPARE(writer.editor(Chinese).source().id(), DocumentId(test::guideCatalogue));
        QCOMPARE(writer.window.workspace()->failures().value(0).line, 5);
    }
};

DIGLOT_SUITE(TranslatingTest)
#include "translating_test.moc"
