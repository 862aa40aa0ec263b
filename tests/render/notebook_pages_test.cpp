#include "render/shown_page.h"
#include "resolve/notebook_pictures.h"
#include "support/folder.h"
#include "support/sample_notebook.h"
#include "support/suite.h"
#include "text/limits.h"

#include <QTest>

using namespace diglot;
using namespace diglot::test;

namespace {

QString shown(const QString& notebook, const QString& configuration = {}) {
    const Folder folder(configuration.isEmpty() ? QString()
                                                : "//- conf.py\n" + configuration + "\n//- index.rst\n");
    folder.write("a.ipynb", notebook.toUtf8());
    const Project project = Project::open(folder.path()).scanned();
    return htmlOf(project, "a.ipynb", *documentText(project, "a.ipynb"));
}

QString displaying(const QString& data) {
    return "{`output_type`: `display_data`, `metadata`: {}, `data`: {" + data + ", `text/plain`: `plain`}}";
}

QString printing(const QString& text, const QString& stream = "stdout") {
    return "{`output_type`: `stream`, `name`: `" + stream + "`, `text`: `" + text + "`}";
}

QString shownOutput(const QString& outputs) {
    return shown(notebookOf(codeCell("run", outputs))).section("</pre></div>\n", 1);
}

} // namespace

class NotebookPagesTest : public QObject {
    Q_OBJECT
private slots:
    void cellsAreShownWithTheirOutputs() {
        QCOMPARE(wordsIn(shown(kettleNotebook)),
                 "h1 Kettle boil( &quot;water&quot; ) 100 degrees Then pour it. pour() 'one cup'");
    }

    void aSectionGoesOnThroughTheCellsBelowIt() {
        const QString cells = markdownCell("# A\\n## B") + ',' + codeCell("x") + ',' + markdownCell("### C") +
                              ',' + markdownCell("---\\nd\\n---\\n# E");
        QCOMPARE(wordsIn(shown(notebookOf(cells))), "h1 A h2 B x h3 C h2 d h1 E");
    }

    void anOpenFenceEndsWithItsCell() {
        QCOMPARE(wordsIn(shown(notebookOf(markdownCell("~~~\\na") + ',' + markdownCell("# B")))), "a h1 B");
    }

    void formulasAreJupytersWhateverMystIsTold() {
        const QString cell =
            notebookOf(markdownCell(R"($a_1$ and\n\\begin{align}b_1 * c_1 *\\end{align}\n% d)"));
        const QString html = shown(cell, "extensions = ['nbsphinx', 'myst_parser']");
        QCOMPARE(html.count("class=\"math"), 2);
        QVERIFY2(html.contains("b_1 * c_1 *") && html.contains("% d"), qPrintable(html));
        QCOMPARE(shown(cell, "extensions = ['myst_nb']\nmyst_enable_extensions = []").count("class=\"math"),
                 0);
    }

    void aFormulaMayHaveSpacesAndLineEnds() {
        const QString html =
            shown(notebookOf(markdownCell(R"($a $, $\nb\n$ and $$c  \nd$$ cost $5 or $6.)")));
        QCOMPARE(html.count("class=\"math"), 3);
        QVERIFY2(html.contains("cost $5 or $6."), qPrintable(html));
    }

    void printedTextIsAsATerminalShowsIt() {
        QCOMPARE(wordsIn(shownOutput(printing(R"(10%\r)") + ',' + printing(R"(99%\b\b\bdone\r\nnext\n)"))),
                 "done next");
        const QString error = shownOutput(
            R"({`output_type`: `error`, `traceback`: [`\u001b[0;31mNameError\u001b[0m`, `in <cell>`]})");
        QVERIFY2(error.contains("stderr") && error.contains("NameError\nin &lt;cell&gt;"), qPrintable(error));
    }

    void theRichestFormThatNeedsNoScriptIsShown() {
        QVERIFY(shownOutput(displaying("`text/html`: [`<table><tr><td>`, `1</td></tr></table>`]"))
                    .contains("<td>1</td>"));
        QVERIFY(shownOutput(displaying("`text/markdown`: `**b**`")).contains("<strong>b</strong>"));
        QVERIFY(shownOutput(displaying("`text/latex`: `$x^2$`")).contains("math display nowrap\">x^2<"));
        QVERIFY(shownOutput(displaying("`image/svg+xml`: `<svg/>`"))
                    .contains("src=\"data:image/svg+xml;base64,"));
        QCOMPARE(wordsIn(shownOutput(displaying("`text/html`: `<div></div><script>plot()</script>`"))),
                 "plain");
        QCOMPARE(wordsIn(shownOutput(displaying("`application/javascript`: `plot()`"))), "plain");
    }

    void outputIsSanitized() {
        const QString html = shownOutput(displaying(
            "`text/html`: `</div></div><b onclick='a()'>b</b><script>c()</script><a href='javascript:d()'>e</a>"
            "<img src='diglot-stored:other.png'><style>*{display:none}</style>`"));
        QVERIFY2(html.contains("<b>b</b>") && !html.contains("()") && !html.contains("<img") &&
                     !html.contains("display") && html.count("<div") == html.count("</div"),
                 qPrintable(html));
    }

    void aPictureIsAFileOfItsNotebook() {
        const Folder folder;
        const QString second = "{`cell_type`: `markdown`, `source`: `<img src='attachment:a%20b.png'>`, "
                               "`attachments`: {`a b.png`: {`image/png`: `dHdv`}}}";
        folder.write(
            "a.ipynb",
            notebookOf(codeCell("run", displaying("`image/png`: `b25l\\n`")) + ',' + second).toUtf8());
        const Project project = Project::open(folder.path()).scanned();
        QByteArrayList pictures;
        const QString html = htmlOf(project, "a.ipynb", *documentText(project, "a.ipynb"));
        for (const auto& match : QRegularExpression("src=\"([^\"]+)\"").globalMatch(html))
            pictures.append(*assetBytes(project.files, match.captured(1)));
        QCOMPARE(pictures.join(' '), "one two");
        QVERIFY(!assetBytes(project.files, "a.ipynb/0.png"));
    }

    void eachGeneratorHidesInItsOwnWay() {
        const auto tagged = [](const QString& name, const QString& tag) {
            return codeCell(name, printing(name.toUpper()), "`tags`: [`" + tag + "`]") + ',';
        };
        const QString notebook =
            notebookOf(markdownCell("# a", "`nbsphinx`: `hidden`") + ',' + tagged("b", "remove-cell") +
                       tagged("c", "remove_input") + tagged("d", "remove-output") +
                       tagged("e", "hide-input") + codeCell("f", printing("F"), "`nbsphinx`: `hidden`"));
        QCOMPARE(wordsIn(shown(notebook, "extensions = ['nbsphinx']")), "b B c C d D e E");
        QCOMPARE(wordsIn(shown(notebook, "extensions = ['myst_nb']")), "h1 a C d Show the code e E f F");
    }

    void aRawCellIsShownByItsFormat() {
        const auto raw = [](const QString& format, const QString& source) {
            return shown(notebookOf("{`cell_type`: `raw`, `metadata`: {`raw_mimetype`: `" + format +
                                    "`}, `source`: `" + source + "`}"));
        };
        QVERIFY(raw("text/restructuredtext", ".. note:: a").contains("admonition note"));
        QVERIFY(raw("text/html", "<i>a</i>").contains("<i>a</i>"));
        QVERIFY(raw("text/markdown", "*a*").contains("<em>a</em>"));
        QCOMPARE(raw("text/latex", "a"), "");
    }

    void anEarlierTextHasTheOutputsOfTheCodeThatIsStillThere() {
        const Folder folder("//- a.ipynb\n" + kettleNotebook);
        QCOMPARE(wordsIn(htmlOf(Project::open(folder.path()), "a.ipynb", "%% code\nstir()\n%% code\npour()")),
                 "stir() pour() 'one cup'");
    }

    void endlessOutputIsCutWithANotice() {
        const QString lines = QString(QString(99, 'a') + "\\n").repeated(maxOutputSize / 90);
        const QString html =
            shown(notebookOf(QString(codeCell("run", printing(lines)) + ',').repeated(10) + codeCell("end")));
        QCOMPARE(html.count("too long"), 10);
        QCOMPARE_LT(html.size(), maxPageOutputSize + 10'000);
        QVERIFY(wordsIn(html.right(100)).endsWith("end"));
    }
};

DIGLOT_SUITE(NotebookPagesTest)
#include "notebook_pages_test.moc"
