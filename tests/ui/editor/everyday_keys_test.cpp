#include "editor/gutter.h"
#include "editor/marked_scroll_bar.h"
#include "panels/diff_view.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QClipboard>
#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

const QTextLayout& layoutOf(const DocumentEditor& editor, int line) {
    const QTextBlock block = editor.document()->findBlockByNumber(line);
    editor.document()->documentLayout()->blockBoundingRect(block);
    return *block.layout();
}

} // namespace

class EverydayKeysTest : public QObject {
    Q_OBJECT
private slots:
    void wrappedLinesHangAndTablesDoNotWrap() {
        const QString words = QString("lamp 台灯 ").repeated(30);
        const QString border = QString(300, '=') + " ====\n";
        Writer writer("//- a.rst\n10. " + words + "\n\n.. note:: " + words + "\n\n   " + words + "\n\n" +
                      words + "\n\n" + border + QString("“台灯”°").leftJustified(299) + "a\n" +
                      QString("plain").leftJustified(301) + "b\n" + border);
        writer.open("a.rst");
        const DocumentEditor& editor = *writer.window.activeEditor();
        QVERIFY(waitUntil([&] { return editor.source().isAnalysed(); }));
        const auto hangsAt = [&](int line, int column) {
            const QTextLayout& layout = layoutOf(editor, line);
            return layout.lineCount() > 1 &&
                   std::abs(layout.lineAt(1).x() - layout.lineAt(0).cursorToX(column)) < 1;
        };
        QVERIFY(hangsAt(0, 4) && hangsAt(2, 3) && hangsAt(4, 3) && hangsAt(6, 0));
        writer.press("End");
        writer.type("more");
        QVERIFY(hangsAt(0, 4));
        for (int line = 8; line < 12; ++line)
            QCOMPARE(layoutOf(editor, line).lineCount(), 1);
        QCOMPARE_LT(std::abs(layoutOf(editor, 9).lineAt(0).cursorToX(299) -
                             layoutOf(editor, 10).lineAt(0).cursorToX(301)),
                    1);
        QVERIFY(waitUntil([&] { return editor.horizontalScrollBar()->maximum() > 0; }));
        writer.press("Ctrl+A");
        writer.type("No table.");
        QVERIFY(waitUntil([&] { return editor.horizontalScrollBar()->maximum() == 0; }));
    }

    void homeGoesToTheTextAndThenToTheMargin() {
        Writer writer("//- a.rst\nList::\n\n   one\n   two\n");
        writer.open("a.rst");
        const DocumentEditor& editor = *writer.window.activeEditor();
        writer.inNextDialog([&](QWidget&) { writer.type("3:6\n"); });
        writer.press("Ctrl+G");
        QCOMPARE(editor.textCursor().position(), 13);
        for (const int column : {3, 0, 3}) {
            writer.press("Home");
            QCOMPARE(editor.textCursor().positionInBlock(), column);
        }
        writer.press("End Alt+Shift+Down Home");
        writer.type("灯");
        QVERIFY(editor.source().text().contains("   灯one\n   灯two"));
        QCOMPARE(writer.window.findChild<QAbstractButton*>("cursorPlace")->text(), "Ln 4, Col 5");
    }

    void theSelectionGrowsByNodeAndShrinksBack() {
        Writer writer("//- a.md\n- A **very bright** lamp.\n- Another.\n\nEnd.\n");
        writer.open("a.md");
        DocumentEditor& editor = *writer.window.activeEditor();
        editor.select({8, 8});
        for (const char* selected : {"very", "very bright", "**very bright**", "A **very bright** lamp.",
                                     "- A **very bright** lamp."}) {
            writer.press("Alt+Shift+Right");
            QCOMPARE(editor.textCursor().selectedText(), selected);
        }
        writer.press("Alt+Shift+Left Alt+Shift+Left Alt+Shift+Left");
        QApplication::clipboard()->setText("https://example.org");
        writer.press("Ctrl+V Down Ctrl+Shift+K Up Ctrl+Shift+J");
        QVERIFY2(editor.source().text().startsWith("- A **[very bright](https://example.org)** lamp.\nEnd."),
                 qPrintable(editor.source().text()));
    }

    void textIsZoomedAndAClosedTabComesBack() {
        Writer writer;
        writer.open("docs/only_cn.rst");
        const qreal size = writer.editor(Chinese).font().pointSizeF();
        writer.press("Down Right Ctrl+> Ctrl+W Ctrl+Shift+T");
        QCOMPARE(writer.editor(Chinese).textCursor().position(), 4);
        QCOMPARE_GT(writer.editor(Chinese).font().pointSizeF(), size);
        writer.press("Ctrl+0");
        QCOMPARE(writer.editor(Chinese).font().pointSizeF(), size);
    }

    void aClickInTheGutterShowsAChangeAndRevertsIt() {
        Writer writer("//- a.md\nOne.\n\nTwo.\n\nThree.");
        writer.folder.commitAll();
        writer.folder.write("a.md", "One!\r\n\r\nTwo?\r\n\r\nThree.");
        writer.openAndLoad("a.md");
        DocumentEditor& editor = *writer.window.activeEditor();
        QVERIFY(waitUntil([&] { return editor.rangesOf(DocumentEditor::Margin::Uncommitted).size() == 2; }));
        QTest::mouseClick(editor.findChild<Gutter*>(), Qt::LeftButton, {},
                          {2, editor.visibleLines()[2].second + 8});
        QVERIFY(waitUntil([] { return QApplication::activePopupWidget() != nullptr; }));
        QCOMPARE(QApplication::activePopupWidget()->findChild<DiffView*>()->toPlainText(), "-Two.\n+Two?");
        writer.chooseFromPopUp({}, "Revert This Change");
        QVERIFY(waitUntil([&] { return editor.source().text() == "One!\n\nTwo.\n\nThree."; }));
        writer.press("Ctrl+Z");
        QVERIFY(editor.source().text().contains("Two?"));
    }

    void theScrollBarMarksProblemsAndMatchesWhereTheyAre() {
        const QString filler = QString("Plain.\n\n").repeated(100);
        Writer writer("//- a.rst\n" + filler + "A needle.\n\n" + filler + "Not *closed.\n");
        writer.openAndLoad("a.rst");
        const auto* bar = writer.window.activeEditor()->findChild<MarkedScrollBar*>();
        writer.press("Ctrl+F");
        writer.type("needle");
        QVERIFY(waitUntil([bar] { return bar->marks().size() == 2; }));
        const auto marks = bar->marks();
        QVERIFY(marks[0].lane == MarkedScrollBar::Matches && marks[1].lane == MarkedScrollBar::Problems);
        QCOMPARE_LT(std::abs(2 * marks[0].area.y() - marks[1].area.y()), 6);
        QCOMPARE_GT(marks[1].area.y(), bar->height() * 0.9);
    }

    void aTableIsInsertedAndFilledFromTheKeyboard_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("pipes") << "a.md";
        QTest::newRow("grid") << "a.rst";
    }
    void aTableIsInsertedAndFilledFromTheKeyboard() {
        QFETCH(const QString, file);
        Writer writer("//- " + file + "\nLamps.\n\n\n");
        writer.open(file);
        writer.press("Ctrl+End Ctrl+Alt+B");
        writer.type("Name\tWatts\tDesk\t9");
        QVERIFY(writer.previewSatisfies(
            English, "document.querySelector('td:nth-child(2)')?.textContent.trim() == '9'"));
        QVERIFY(
            writer.previewSatisfies(English, "document.querySelector('th')?.textContent.trim() == 'Name'"));
    }
};

DIGLOT_SUITE(EverydayKeysTest)
#include "everyday_keys_test.moc"
