#include "support/suite.h"
#include "ui/writer.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using enum Language;
using test::Writer;

class EditorTest : public QObject {
    Q_OBJECT
private slots:
    void charactersThatQtRewritesSurvive() {
        Writer writer("");
        const QByteArray original = "\uFEFFa\u00A0b\u2028c\u2029d\r\n\te \nlast";
        writer.folder.write("a.md", original);
        writer.open("a.md");
        writer.press("Ctrl+End Shift+Return");
        writer.type("新");
        writer.press("Ctrl+Home Shift+Right Shift+Right Ctrl+C Left Ctrl+V Ctrl+S");
        QCOMPARE(writer.folder.read("a.md"),
                 QByteArray(original).replace("a\u00A0", "a\u00A0a\u00A0") + "\n新");
    }

    void randomEditingKeepsEditorAndDocumentEqual() {
        Writer writer;
        writer.open("pkg/core.py::clip");
        const QStringList keys{"A",      "Return",   "Backspace", "Del",    "Tab",    "Shift+Backtab",
                               "Left",   "Shift+Up", "Ctrl+Z",    "Ctrl+Y", "Ctrl+A", "Ctrl+X",
                               "Ctrl+V", "Alt+1",    "\""};
        QRandomGenerator random(4);
        for (int round = 0; round < 400; ++round) {
            writer.press(keys[random.bounded(keys.size())]);
            QCOMPARE(writer.editor(English).source().text(),
                     writer.editor(English).document()->toRawText().replace(QChar::ParagraphSeparator, '\n'));
        }
        while (writer.editor(English).document()->isUndoAvailable())
            writer.press("Ctrl+Z");
        QVERIFY(!writer.window.isWindowModified());
    }

    void preEditTextIsNotPartOfTheDocument() {
        Writer writer;
        writer.open("docs/only_cn.rst");
        QInputMethodEvent composing("zhong", {});
        QApplication::sendEvent(&writer.editor(Chinese), &composing);
        QVERIFY(!writer.window.isWindowModified());
        writer.type("中");
        QVERIFY(writer.editor(Chinese).source().text().startsWith("中独页"));
    }

    void aSnippetIsOneUndoStepAndEscapeDeclinesIt() {
        Writer writer;
        writer.open("pkg/core.py::clip");
        writer.press("Ctrl+End");
        writer.type("\n\nAr\t");
        writer.press("Ctrl+Z");
        QCOMPARE(writer.editor(English).toPlainText(), "Limit a value.\n\nAr");
        writer.press("Ctrl+End");
        writer.type("g");
        writer.press("Esc Tab");
        QCOMPARE(writer.editor(English).toPlainText(), "Limit a value.\n\nArg ");
    }

    void findGoesRoundTheMatches() {
        Writer writer("//- a.md\nOne two one\none");
        writer.open("a.md");
        writer.press("Ctrl+F");
        writer.type("one\n");
        QCOMPARE(writer.editor(English).textCursor().selectionStart(), 8);
        writer.press("Esc F3 F3");
        writer.type("1");
        QCOMPARE(writer.editor(English).toPlainText(), "1 two one\none");
    }

    void markupIsColouredInBothThemes() {
        Writer writer("//- a.rst\nplain **bold**");
        writer.open("a.rst");
        QVERIFY(writer.previewShows(English, "bold"));
        const auto formats = writer.editor(English).document()->firstBlock().layout()->formats();
        QCOMPARE(formats.value(0).start, 6);
        QCOMPARE(formats.value(0).format.fontWeight(), QFont::Bold);
        writer.chooseFromMenu("Dark Theme");
        QVERIFY(test::waitUntil(
            [&] { return writer.editor(English).palette().color(QPalette::Base).lightness() < 60; }));
        QCOMPARE(writer.evaluate(English, "getComputedStyle(document.body).backgroundColor"),
                 "rgb(28, 31, 35)");
    }
};

DIGLOT_SUITE(EditorTest)
#include "editor_test.moc"
