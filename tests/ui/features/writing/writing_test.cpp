#include "support/suite.h"
#include "ui/writer.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTest>

using namespace diglot;
using test::Writer;

namespace {

// In `before`, ¦ is the cursor, or two of them the selection. Keys are in {}, and the rest of `input` is
// typed.
void row(const char* name, const QString& file, const QString& before, const QString& input,
         const QString& after) {
    QTest::newRow(name) << file << before << input << after;
}

const char* const linkedPages = R"(
//- diglot.toml
version = 1
//- docs/a_cn.rst
.. _setup:

安装
====

见 :ref:`setup`，以及 ``汇聚`` 和汇聚。
//- docs/b_en.rst
See :ref:`here <setup>`, not :ref:`setup-more`.

Deep Heading
------------
)";

} // namespace

class WritingTest : public QObject {
    Q_OBJECT
private slots:
    void keys_data() {
        for (const char* column : {"file", "before", "input", "after"})
            QTest::addColumn<QString>(column);
        row("a list goes on and ends", "a.md", "- [x] one¦", "\ntwo\n\nend", "- [x] one\n- [ ] two\n\nend");
        row("numbers count", "a.rst", "9. one¦", "\ntwo", "9. one\n10. two");
        row("a typed marker is not doubled", "a.md", "- one¦", "\n- two", "- one\n- two");
        row("a directive's body", "a.rst", ".. note::¦", "\n文字", ".. note::\n    文字");
        row("an item takes its children", "a.md", "1. a\n2. ¦b\n   - c\n3. d", "\t",
            "1. a\n   1. b\n      - c\n2. d");
        row("reST needs blank lines", "a.rst", "- a\n- ¦b\n- c", "\t", "- a\n\n  - b\n\n- c");
        row("an item moves out", "a.md", "- a\n  - b¦", "{Shift+Backtab}", "- a\n- b");
        row("underlines follow", "a.rst", "====\n标题¦\n====\n", "长xy{Backspace}",
            "=======\n标题长x\n=======\n");
        row("and are undone with it", "a.rst", "标题¦\n====\n", "长{Ctrl+Z}", "标题\n====\n");
        row("a long underline stays", "a.rst", "A¦\n--------\n", "b", "Ab\n--------\n");
        row("demote with subsections", "a.rst", "Aaaa\n====\n\nBbbb¦\n====\n\nCccc\n----\n\nDddd\n====\n",
            "{Ctrl+]}", "Aaaa\n====\n\nBbbb\n----\n\nCccc\n~~~~\n\nDddd\n====\n");
        row("promote", "a.md", "## A\n\ntext¦\n\n```\n# code\n```\n\n### B\n", "{Ctrl+[}",
            "# A\n\ntext\n\n```\n# code\n```\n\n## B\n");
        row("bold beside Chinese", "a.rst", "这是¦重点¦内容", "{Ctrl+B}", "这是 **重点** 内容");
        row("bold in Markdown", "a.md", "这是¦重点¦内容", "{Ctrl+B}", "这是**重点**内容");
        row("code is taken away", "a.rst", "a ``¦b¦`` c", "{Ctrl+`}", "a b c");
        row("a link", "a.rst", "见¦这里¦。", "{Ctrl+L}u", "见 `这里 <u>`_。");
        row("lines move and double", "a.md", "a\nb¦\nc", "{Alt+Up}{Ctrl+D}", "b\nb\na\nc");
        row("a comment", "a.rst", "¦.. note::\n   a¦", "{Ctrl+/}", ".. # .. note::\n        a");
        row("and back", "a.rst", "¦.. note::\n   a¦", "{Ctrl+/}{Ctrl+/}", ".. note::\n   a");
        const QString clause = QString(24, u'字') + u'，';
        row("Chinese wraps at its punctuation", "a.rst", "- ¦" + clause + clause + "\n  完。", "{Alt+Q}",
            "- " + clause + "\n  " + clause + "完。");
        const QString words = QString("word ").repeated(15);
        row("wrapping starts no list and breaks no code", "a.md", "¦" + words + "again - `a b`", "{Alt+Q}",
            words.trimmed() + "\nagain - `a b`");
        row("a pipe table", "a.md", "|a|b|\n|:-|-:|\n|中文名¦|c|", "\t\tx",
            "| a      | b   |\n| :----- | --: |\n| 中文名 | c   |\n| x       |     |");
        row("a grid", "a.rst", "+---+---+\n| a¦ | b |\n+---+---+", "中文\tc",
            "+-------+-----+\n| a中文 | c   |\n+-------+-----+");
        row("a simple table", "a.rst", "===  ===\na¦    b\n===  ===\nc\n===  ===", "中文\t",
            "=====  ===\na中文  b\n=====  ===\nc\n=====  ===");
        row("a directive and its option complete", "a.rst", "¦", ".. code-bl\t python\n:linenos\t",
            ".. code-block:: python\n    :linenos:");
        row("a label completes", "a.rst", ".. _setup:\n\nTitle\n=====\n\n¦", ":ref:`se\t`",
            ".. _setup:\n\nTitle\n=====\n\n:ref:`setup`");
        row("a file completes", "a.md", "¦", "[x](a\t)", "[x](a.md)");
        row("a long cell does not pad a Markdown table", "a.md",
            "| a¦ | b |\n|-|-|\n| c | " + QString(99, 'x') + " |", "\t",
            "| a   | b" + QString(60, ' ') + "|\n| --- | " + QString(60, '-') + " |\n| c   | " +
                QString(99, 'x') + " |");
        row("a cell of one line loses its indentation", "a.rst", "+-+-+\n|a¦|   b|\n+-+-+", "\tc",
            "+-----+-----+\n| a   | c   |\n+-----+-----+");
        row("several cursors type", "a.md", "¦a\nb\nc",
            "{Alt+Shift+Down Alt+Shift+Down}- 文{End}x{Backspace}.", "- 文a.\n- 文b.\n- 文c.");
        row("and are undone together", "a.md", "a\n¦b", "{Alt+Shift+Up}x{Ctrl+Z}", "a\nb");
        row("occurrences are replaced", "a.md", "¦one two one one", "{Alt+J Alt+J}1{Esc}!", "1 two 1! one");
        row("cursors that meet are one", "a.md", "a¦\nb", "{Alt+Shift+Down Backspace Backspace}x", "x");
        row("each cursor pastes its line", "a.md", "¦a1\nb2",
            "{Alt+Shift+Down Shift+Right Ctrl+X End Ctrl+V}", "1a\n2b");
    }
    void keys() {
        QFETCH(QString, file);
        QFETCH(QString, before);
        QFETCH(QString, input);
        const Index begin = before.indexOf(u'¦');
        const Range selection{begin, std::max(begin, before.lastIndexOf(u'¦') - 1)};
        Writer writer("");
        writer.folder.write(file, before.remove(u'¦').toUtf8());
        writer.open(file);
        writer.window.activeEditor()->select(selection);
        const QStringList parts = input.split(QRegularExpression("[{}]"));
        for (Index at = 0; at < parts.size(); ++at)
            at % 2 ? writer.press(parts[at]) : writer.type(parts[at]);
        QTEST(writer.window.activeEditor()->source().text(), "after");
    }

    void aClickWithAltAddsACursorAndADocstringKeepsItsEscapes() {
        Writer writer("//- a.py\ndef f():\n    \"\"\"one \\x41 two\"\"\"\n");
        writer.open("a.py::f");
        DocumentEditor& editor = *writer.window.activeEditor();
        QTest::mouseClick(editor.viewport(), Qt::LeftButton, Qt::AltModifier,
                          editor.cursorRect(editor.cursorOver({6, 6})).center());
        writer.type("*");
        writer.press("Ctrl+S");
        QVERIFY(writer.folder.read("a.py").contains("*one \\x41 *two"));
    }

    void cellsAndImagesArePasted() {
        Writer writer("");
        writer.folder.write("a b.rst", "");
        writer.open("a b.rst");
        QApplication::clipboard()->setText("名\tb\r\nc\td\r\n");
        writer.press("Ctrl+V");
        QCOMPARE(writer.window.activeEditor()->toPlainText(),
                 "+-----+-----+\n| 名  | b   |\n+=====+=====+\n| c   | d   |\n+-----+-----+");
        writer.press("Up");
        for (const char* command :
             {"Add Table Row", "Remove Table Column", "Add Table Column", "Remove Table Row"})
            writer.chooseFromMenu(command);
        QCOMPARE(writer.window.activeEditor()->toPlainText(),
                 "+-----+-----+\n| b   |     |\n+=====+=====+\n| d   |     |\n+-----+-----+");
        QImage image(3, 2, QImage::Format_RGB32);
        image.fill(Qt::red);
        QApplication::clipboard()->setImage(image);
        writer.press("Ctrl+End Ctrl+V Ctrl+V");
        QVERIFY(writer.window.activeEditor()->toPlainText().endsWith(
            "+\n\n.. image:: a-b.png\n.. image:: a-b-2.png\n"));
        QCOMPARE(QImage(writer.folder.path("a-b.png")).size(), QSize(3, 2));
        writer.press("Ctrl+Z");
        QVERIFY(writer.window.activeEditor()->toPlainText().endsWith("a-b.png\n") &&
                !writer.folder.has("a-b-2.png"));
    }

    void thePaletteLeadsToAHeadingAndLinksToTheirTargets() {
        Writer writer(linkedPages);
        writer.openAndLoad();
        writer.inNextDialog([&](QWidget&) { writer.type("dphead\n"); });
        writer.press("Ctrl+Shift+P");
        const auto line = [&] { return writer.window.activeEditor()->textCursor().block().text(); };
        QCOMPARE(line(), "Deep Heading");
        writer.window.activeEditor()->select({12, 12});
        writer.press("F12");
        QCOMPARE(line(), ".. _setup:");
        writer.press("Alt+Left");
        QVERIFY(line().startsWith("See"));
        writer.press("Alt+Right");
        QCOMPARE(line(), ".. _setup:");
    }

    void pagesApiNamesAndTermsComplete() {
        Writer writer;
        writer.folder.write("glossary.csv", "english,chinese\ntensor,张量\n");
        writer.openAndLoad("docs/only_cn.rst");
        writer.press("Ctrl+End");
        writer.type("\n:doc:`gui\t` :func:`cli\t` tens");
        writer.press("Ctrl+J Tab");
        QCOMPARE(writer.window.activeEditor()->textCursor().block().text(),
                 ":doc:`guide_cn` :func:`pkg.clip` 张量");
    }

    void aDroppedImageIsCopiedBesideThePage() {
        Writer writer;
        const test::Folder elsewhere("//- my plot.svg\n<svg/>");
        writer.open("docs/guide_en.md");
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(elsewhere.path("my plot.svg"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
            QApplication::sendEvent(writer.window.activeEditor()->viewport(), event);
        QVERIFY(writer.window.activeEditor()->toPlainText().contains("![](my-plot.svg)"));
        QCOMPARE(writer.folder.read("docs/my-plot.svg"), elsewhere.read("my plot.svg"));
    }

    void twoTabsOnOneFileSaveBothDocstrings() {
        Writer writer;
        writer.open("pkg/core.py::clip");
        writer.type("First. ");
        writer.open("pkg/core.py::Gate");
        writer.type("Second. ");
        writer.press("Ctrl+S");
        QVERIFY(writer.folder.read("pkg/core.py").contains("First. Limit"));
        QVERIFY(writer.folder.read("pkg/core.py").contains("Second. A gate"));
        writer.press("Ctrl+W Ctrl+W");
        QVERIFY(!writer.window.tabs().current());
    }

    void aNewFunctionIsFoundAndDocumentedInOneTab() {
        Writer writer;
        writer.folder.write("pkg/core.py",
                            writer.folder.read("pkg/core.py") + "\ndef rescale(x):\n    return x\n");
        writer.openAndLoad();
        writer.inNextDialog([&](QWidget& dialog) {
            writer.type("pkg.rescale");
            std::ignore =
                test::waitUntil([&] { return dialog.findChild<QTreeWidget*>()->topLevelItemCount() > 0; });
            writer.type("\n");
        });
        writer.press("Ctrl+Shift+P Alt+0");
        writer.type("Scale it.\t");
        QVERIFY(writer.window.activeEditor()->toPlainText().startsWith("Scale it.\n"));
        writer.press("Ctrl+S");
        writer.click("New Chinese Page from This Docstring");
        QVERIFY(test::waitUntil([&] { return writer.window.tabs().current()->isInProject(); }));
        QCOMPARE(writer.window.tabs().findChild<QTabBar*>()->count(), 1);
    }

    void aLabelIsRenamedEverywhere() {
        Writer writer(linkedPages);
        writer.folder.write(
            "docs/c.rst", ".. _setup_:\n\n:ref:`setup_`, :ref:`a <setup_>`; setup_, `setup`_, `b <setup_>`_");
        writer.openAndLoad("docs/a_cn.rst");
        writer.inNextDialog([&](QWidget&) { writer.type("install\n"); });
        writer.willAcceptDiff();
        writer.press("F2 Ctrl+S");
        QCOMPARE(writer.folder.read("docs/c.rst"),
                 ".. _setup_:\n\n:ref:`setup_`, :ref:`a <setup_>`; install_, `install`_, `b <install_>`_");
        QVERIFY(writer.folder.read("docs/a_cn.rst").startsWith(".. _install:"));
        QVERIFY(writer.folder.read("docs/a_cn.rst").contains(":ref:`install`"));
        QVERIFY(writer.folder.read("docs/b_en.rst")
                    .startsWith("See :ref:`here <install>`, not :ref:`setup-more`."));
    }

    void replacingInProseLeavesCodeAndIsUndone() {
        Writer writer(linkedPages);
        writer.openAndLoad("docs/a_cn.rst");
        const QString before = writer.window.activeEditor()->toPlainText();
        writer.press("Ctrl+Alt+F");
        writer.type("(汇)聚\t\\1总");
        for (const char* option : {"Regular expression", "Prose only"})
            writer.click(option);
        writer.willAcceptDiff();
        writer.click("All…");
        QVERIFY(writer.window.activeEditor()->toPlainText().contains("``汇聚`` 和汇总。"));
        writer.press("Ctrl+Z");
        QCOMPARE(writer.window.activeEditor()->toPlainText(), before);
    }

    void aNewPageIsWrittenAndListedInBothLanguages() {
        Writer writer(
            "//- diglot.toml\n//- zh/index.rst\n.. toctree::\n\n   甲 <a>\n   z\n//- en/index.rst\n.. toctree::\n\n   a.md\n"
            "//- zh/a.rst\n两个字。\n//- en/a.md\nIt's *three* words.\n");
        writer.openAndLoad("zh/a.rst");
        QVERIFY(test::waitUntil([&] {
            return writer.window.findChild<QLabel*>("wordCount")->text() ==
                   "Chinese characters: 3 · English words: 3";
        }));
        writer.inNextDialog([&](QWidget&) { writer.type("setup\t安装\tSet up\n"); });
        writer.press("Ctrl+N Ctrl+S");
        QVERIFY(writer.folder.read("zh/setup.rst").startsWith("安装\n====\n\n准备工作\n--------\n"));
        QVERIFY(writer.folder.read("en/setup.md").startsWith("# Set up\n\n## Before you start\n"));
        QVERIFY(writer.folder.read("zh/index.rst").contains("   甲 <a>\n   setup\n   z"));
        QVERIFY(writer.folder.read("en/index.rst").contains("   a.md\n   setup.md"));
    }

    void preferencesChangeTheTextAndTheKeys() {
        Writer writer("//- a.md\nx");
        writer.open("a.md");
        writer.inNextDialog([&](QWidget& dialog) {
            writer.press("Down Tab Up Tab Space Tab");
            writer.type("DejaVu");
            for (auto* field : dialog.findChildren<QKeySequenceEdit*>()) {
                if (field->accessibleName() == "Duplicate Lines")
                    field->setKeySequence(QKeySequence("F11"));
            }
            writer.click("Apply");
        });
        writer.chooseFromMenu("Preferences…");
        const DocumentEditor* editor = writer.window.activeEditor();
        QCOMPARE(editor->font().pointSizeF(), 12);
        QVERIFY(editor->document()->defaultTextOption().flags().testFlag(QTextOption::ShowTabsAndSpaces));
        QCOMPARE(editor->font().families().first(), "DejaVu Sans Mono");
        QCOMPARE(QSettings().value("interface/language"), "zh");
        writer.press("F11");
        QVERIFY(editor->toPlainText().startsWith("x\nx"));
    }

    void tabsAndCursorsComeBack() {
        Writer writer(linkedPages);
        const test::Folder other("//- c.md\nOther.");
        writer.open("docs/b_en.rst");
        writer.open("docs/a_cn.rst");
        writer.press("Down Down");
        writer.window.openPath(other.path());
        writer.open();
        QCOMPARE(writer.window.activeEditor()->textCursor().block().text(), "安装");
        writer.press("Ctrl+Tab");
        QCOMPARE(writer.window.activeEditor()->source().id().path, "docs/b_en.rst");
    }
};

DIGLOT_SUITE(WritingTest)
#include "writing_test.moc"
