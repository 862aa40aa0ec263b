#include "assist/completion/markup_meanings.h"
#include "editor/completion_popup.h"
#include "editor/folding.h"
#include "editor/gutter.h"
#include "markup/rst/directive.h"
#include "markup/rst/inlines/roles.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QApplication>
#include <QTest>
#include <QToolTip>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

const char* const sections = R"(
//- a.rst
Top
===

.. _first:

First
-----

.. note::

   Inside.

Second
------

See :ref:`first`.
)";

QString shownLines(const DocumentEditor& editor) {
    QStringList lines;
    for (QTextBlock line = editor.document()->begin(); line.isValid(); line = line.next()) {
        if (line.isVisible() && !line.text().isEmpty())
            lines.append(line.text().trimmed());
    }
    return lines.join('|');
}

QStringList misspelledIn(const DocumentEditor& editor) {
    QStringList words;
    for (const Range& range : editor.rangesOf(DocumentEditor::Layer::Spelling))
        words.append(range.of(editor.source().text()).toString());
    return words;
}

DocumentEditor& analysedEditor(const Writer& writer) {
    if (!waitUntil([&] { return writer.window.activeEditor()->source().isAnalysed(); }))
        qFatal("the text was not analysed");
    return *writer.window.activeEditor();
}

} // namespace

class ReadingAidsTest : public QObject {
    Q_OBJECT
private slots:
    void sectionsAndDirectivesFold() {
        Writer writer(sections);
        writer.open("a.rst");
        DocumentEditor& editor = analysedEditor(writer);
        const QString all = shownLines(editor);
        const Index inside = editor.source().text().indexOf("Inside");
        editor.select({inside, inside});
        writer.press("Ctrl+-");
        QCOMPARE(shownLines(editor), QString(all).remove("Inside.|"));
        writer.press("Ctrl+-");
        QCOMPARE(shownLines(editor), QString(all).remove(".. note::|Inside.|"));
        writer.press("Ctrl+=");
        QCOMPARE(shownLines(editor), QString(all).remove("Inside.|"));
        writer.press("Ctrl+Alt+-");
        QCOMPARE(shownLines(editor), "Top|===|.. _first:|First|-----|Second|------");
        QVERIFY(!writer.window.isWindowModified());
        writer.press("Ctrl+Alt+=");
        QCOMPARE(shownLines(editor), all);
        QTest::mouseClick(editor.findChild<Gutter*>(), Qt::LeftButton, {},
                          {20, editor.visibleLines()[0].second + 4});
        QCOMPARE(shownLines(editor), "Top|===");
    }

    void aFoldOpensForTheCursorAndForAnEdit() {
        Writer writer("//- a.py\ndef f():\n    return 1\n\n\nclass C:\n    x = 2\n");
        writer.open("a.py");
        DocumentEditor& editor = analysedEditor(writer);
        writer.press("Ctrl+Alt+-");
        QCOMPARE(shownLines(editor), "def f():|class C:");
        writer.press("Ctrl+F");
        writer.type("x = ");
        QCOMPARE(shownLines(editor), "def f():|class C:|x = 2");
        writer.folder.write("a.py", writer.folder.read("a.py").replace("return 1", "return 3"));
        QVERIFY(waitUntil([&] { return shownLines(editor).contains("return 3"); }));
    }

    void onlyProseIsSpelled() {
        Writer writer("//- a.md\n# Recieve it\n\nA tuple, `wrng`, $frml$, snak_cse, camlCse, foo.barr and "
                      "<https://exmple.org>. Don't frobnicate; Frobnicate.\n\n```\nnot spld\n```\n");
        writer.openAndLoad("a.md");
        DocumentEditor& editor = writer.editor(English);
        const auto marks = [&](const QStringList& words) {
            return waitUntil([&] { return misspelledIn(editor) == words; });
        };
        QVERIFY2(marks({"Recieve", "frobnicate", "Frobnicate"}), qPrintable(misspelledIn(editor).join(' ')));
        editor.select({3, 3});
        writer.chooseFromPopUp("Alt+Return", "Receive");
        QVERIFY(editor.source().text().startsWith("# Receive it"));
        QVERIFY(marks({"frobnicate", "Frobnicate"}));
        editor.select(editor.rangesOf(DocumentEditor::Layer::Spelling).first());
        writer.chooseFromPopUp("Alt+Return", "Add “frobnicate” to the Project's Words");
        QVERIFY(marks({}));
        QCOMPARE(writer.folder.read(".diglot/words.txt"), "# Diglot word list, version 1\nfrobnicate\n");
        writer.press("Ctrl+Home End");
        writer.type(" agian");
        QVERIFY(marks({"agian"}));
        writer.chooseFromMenu("Check English Spelling");
        QVERIFY(marks({}));
    }

    void aWordListIsReadAsItWasSavedAndANewerOneIsLeftAlone() {
        Writer writer("//- a.md\nZorp and blarg.\n");
        writer.folder.write(".diglot/words.txt", "\xEF\xBB\xBF# Diglot word list, version 1\r\nzorp");
        writer.openAndLoad("a.md");
        QVERIFY(waitUntil([&] { return misspelledIn(writer.editor(English)) == QStringList{"blarg"}; }));
        writer.editor(English).select({10, 10});
        writer.chooseFromPopUp("Alt+Return", "Add “blarg” to the Project's Words");
        QCOMPARE(writer.folder.read(".diglot/words.txt"),
                 "\xEF\xBB\xBF# Diglot word list, version 1\r\nblarg\r\nzorp");
        writer.folder.write(".diglot/words.txt", "# Diglot word list, version 2\n");
        writer.type("x");
        QVERIFY(
            waitUntil([&] { return writer.window.statusBar()->currentMessage().contains("newer Diglot"); }));
    }

    void hoverOutlineAndReferencesLeadToALabel() {
        Writer writer(sections);
        writer.openAndLoad("a.rst");
        DocumentEditor& editor = analysedEditor(writer);
        const Index use = editor.source().text().lastIndexOf("first");
        const QPoint place = editor.cursorRect(editor.cursorOver({use, use})).center();
        QHelpEvent hover(QEvent::ToolTip, place, editor.viewport()->mapToGlobal(place));
        QApplication::sendEvent(editor.viewport(), &hover);
        QCOMPARE(QToolTip::text(), "<p><b>First</b><br>a.rst</p>");
        writer.inNextDialog([&](QWidget&) { writer.type("sec\n"); });
        writer.press("Ctrl+T");
        QCOMPARE(editor.textCursor().block().text(), "Second");
        editor.select({use, use});
        writer.press("Shift+F12");
        QVERIFY(waitUntil([&] {
            return writer.window.findChild<QLabel*>("searchOutcome")->text().startsWith("Matches: 2.");
        }));
    }

    void everyCompletionOfMarkupIsDescribed() {
        QStringList unexplained;
        for (const auto& [name, spec] : rst::sphinxDirectives().asKeyValueRange()) {
            if (meaningOfDirective(name).isEmpty())
                unexplained.append(name);
            for (const QString& option :
                 (spec.options + (' ' + usualOptionsOf(name))).split(' ', Qt::SkipEmptyParts)) {
                if (option != "*" && meaningOfOption(option).isEmpty())
                    unexplained.append(':' + option);
            }
        }
        for (const QString& role : rst::sphinxRoleNames()) {
            if (meaningOfRole(role).isEmpty())
                unexplained.append(role + ':');
        }
        QCOMPARE(unexplained.join(' '), "");
        Writer writer("//- a.rst\n");
        writer.open("a.rst");
        writer.type(".. figu");
        QCOMPARE(writer.window.activeEditor()->completions().currentItem()->text(1),
                 "a picture with a caption");
    }
};

DIGLOT_SUITE(ReadingAidsTest)
#include "reading_aids_test.moc"
