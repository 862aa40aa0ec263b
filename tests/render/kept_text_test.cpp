#include "render/shown_page.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

const char* const awkwardPages = R"(
//- diglot.toml
version = 1
//- oven_en.rst
Oven
====

.. A remark for the writers alone.

.. only:: steam

   Fill the tank with soft water before every use.

.. sparkline:: Temperature curve

   Rising slowly towards noon.

.. note::
   :colour: red

   Never line the floor with foil.

+--------+
| Ragged row |
+--------+
//- oven_cn.md
# 烤箱

<!-- 只给作者看的话 -->

```{only} steam
每次使用之前，请在水箱里加满软水。
```

| 模式 |
|---|
| 烘焙 | 多出来的格子 |

详见[说明书](https://example.org/manual)。
)";

} // namespace

class KeptTextTest : public QObject {
    Q_OBJECT

    Folder folder_{"//- docs/conf.py\nextensions = ['myst_parser']\ntodo_include_todos = True\n"
                   "//- docs/use.md\n# Use\n//- docs/a.svg\n<svg/>\n"
                   "//- README.md\n# Read\n\n![](docs/a.svg) [](docs/use.md) [](use.md)\n\n## More\n"};
    Project project_ = Project::open(folder_.path()).scanned();

private slots:
    void textStaysOnThePage_data() {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, const char* text, const char* shown,
                            const char* address = "docs/a.rst") {
            QTest::newRow(name) << address << text << QString(shown).toHtmlEscaped();
        };
        row("unknown options", ".. odd:: One\n   two\n   :size: 3\n\n   Body", "odd One\ntwo\n:size: 3");
        row("text right below options", ".. odd::\n   :a: 1\n   Lost words", "Lost words");
        row("unknown options in Markdown", "```{odd} One\n:a: 1\n:a: 2\n```", ":a: 1\n:a: 2", "docs/a.md");
        row("unknown YAML", "```{odd}\n---\nalt: |\n  Long words\n---\n```", "alt: |\n  Long words",
            "docs/a.md");
        row("diagram", ".. mermaid::\n\n   pie\n     *A* : 1", "pie\n  *A* : 1");
        row("diagram in Markdown", "```{graphviz}\n# top\n<a>\n```", "# top\n<a>", "docs/a.md");
        row("code of an unheard-of kind", ".. wiring::\n\n   a -> b\\n\n   b -> *c*", "a -> b\\n\nb -> *c*");
        row("unknown role", ":odd:`C:\\temp`", "C:\\temp");
        row("unknown option", ".. note::\n   :colour: red\n\n   Hot <b>",
            ".. note::\n   :colour: red\n\n   Hot <b>");
        row("bad option", ".. figure:: a.svg\n   :width: wide\n\n   The caption", "The caption");
        row("bad option in Markdown", "```{note}\n:colour: red\nHot\n```", ":colour: red\nHot", "docs/a.md");
        row("grid table", "+---+\n| Too wide |\n+---+", "| Too wide |");
        row("simple table", "== ==\nOverflowing b\nc  d\n== ===", "Overflowing");
        row("list table", ".. list-table::\n\n   * - One\n     - Two\n   * - Three", "Three");
        row("skipped level", "A\n=\n\nB\n-\n\nC\n=\n\nSkipper\n~~~~~~~", "Skipper");
        row("indented title", "Text\n\n   Inner\n   -----", "Inner");
        row("overline", "======\nAlone\n------", "Alone");
        row("label", ".. _no colon here", "no colon here");
        row("substitution", ".. |a| plain words", "plain words");
        row("title of a missing page", ".. toctree::\n\n   Coming soon <absent>", "Coming soon");
        row("footer", ".. footer:: Small print", "Small print");
        row("todo", ".. todo:: Write more", "Write more");
        row("surplus cells", "| a |\n|---|\n| b | Spare |", "Spare", "docs/a.md");
        row("unused footnote", "A[^a]\n\n[^a]: B\n\n[^b]: Unused\n    words\n\nC", "[^b]: Unused\n    words",
            "docs/a.md");
        row("include", ".. include:: absent.rst", "could not be included. docs/absent.rst");
        row("literal include", "```{literalinclude} absent.py\n```", "could not be included", "docs/a.md");
    }
    void textStaysOnThePage() {
        QFETCH(QString, address);
        QFETCH(QString, text);
        QFETCH(QString, shown);
        const QString html = test::htmlOf(project_, address, text);
        QVERIFY2(html.count(shown) == 1, qPrintable(html));
    }

    void soundMarkupIsNotShownAsWritten() {
        const QString html = test::htmlOf(
            project_, "docs/a.md",
            "> | a | b |\n> |---|---|\n> | c \\| d | e | |\n\nF[^a]\n\n```\n[^b]: G\n```\n\n[^a]: H");
        QVERIFY2(!html.contains("unread"), qPrintable(html));
    }

    void mystIncludesTakeTheirOptions() {
        const auto included = [this](const QString& options) {
            return test::htmlOf(project_, "docs/a.md",
                                "# Top\n\n```{include} ../README.md\n" + options + "```");
        };
        const QString html = included(":relative-docs: docs/\n:relative-images:\n:heading-offset: 1\n");
        QCOMPARE(test::wordsIn(html), "h1 Top h2 Read Use Use h3 More");
        QVERIFY2(html.contains("src=\"docs/a.svg\""), qPrintable(html));
        QCOMPARE(test::wordsIn(included({})), "h1 Top h1 Read a.svg Use h2 More");
        QVERIFY(included(":heading-offset: some\n").contains("could not be included"));
    }

    void theWordsOfTheSourceReachTheExports() {
        const Folder folder(awkwardPages);
        const QStringList measure{"-B", test::checkoutPath("tests/conformance/conservation.py"), "--cli",
                                  QCoreApplication::applicationDirPath() + "/diglot-cli", folder.path()};
        const test::Outcome whole = test::run(test::python(), measure);
        QVERIFY2(whole.status == 0 && whole.output.contains("html: 100.000%") &&
                     whole.output.contains("pdf: 100.000%"),
                 qPrintable(whole.output + whole.errors));
        const test::Outcome part = test::run(test::python(), measure + QStringList{"--tag", "dry"});
        QCOMPARE(part.status, 1);
        QVERIFY2(part.output.count("oven_en.rst:8: fill") == 2 &&
                     part.output.count("oven_cn.md:6: 每 次") == 2,
                 qPrintable(part.output));
    }
};

DIGLOT_SUITE(KeptTextTest)
#include "kept_text_test.moc"
