#include "assist/snippets/snippet.h"
#include "support/chat_server.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/sample_notebook.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

// Repeats each «part». In it, № is the number of the repetition and ↑ that of the next.
QString generated(const QString& pattern, int count) {
    QString text;
    const QStringList parts = pattern.split(QRegularExpression("[«»]"));
    for (qsizetype at = 0; at < parts.size(); ++at) {
        for (int number = 0; number < (at % 2 == 0 ? 1 : count); ++number)
            text += QString(parts[at])
                        .replace(u'№', QString::number(number))
                        .replace(u'↑', QString::number(number + 1));
    }
    return text;
}

// The cap is on processor time, which a busy machine does not use up. No case needs a fifth of it.
test::Outcome capped(const Folder& folder, const QString& command) {
    QStringList arguments = command.split(' ').replaceInStrings("@", folder.path() + '/');
    if (arguments[0] == u"export")
        arguments << "--all" << "--out" << folder.path(".site");
    // Each thread reserves an arena of its own, which would make the cap depend on the number of cores.
    qputenv("MALLOC_ARENA_MAX", "2");
    auto outcome = test::limitedCli({"--cpu=15", "--as=3000000000"}, arguments);
    outcome.output += outcome.errors;
    return outcome;
}

void row(const char* name, const QString& files, int count, const char* command, const char* expected) {
    QTest::newRow(name) << files << count << command << expected;
}

void rst(const char* name, const QString& text, int count, const char* expected) {
    row(name, "//- a.rst\n" + text, count, "render @a.rst", expected);
}

void markdown(const char* name, const QString& text, int count, const char* expected) {
    row(name, "//- a.md\n" + text, count, "render @a.md", expected);
}

// `render` reads a page by the rules of the site that it is in.
void onSite(const char* name, const QString& configuration, const QString& page, const QString& text,
            int count, const char* expected) {
    row(name, "//- " + configuration + "\n//- " + page + u'\n' + text, count, qPrintable("render @" + page),
        expected);
}

void mkdocs(const char* name, const QString& text, int count, const char* expected = "End</p>") {
    onSite(
        name,
        "mkdocs.yml\nsite_name: A\nplugins: [macros]\nmarkdown_extensions: [admonition, extra, pymdownx.arithmatex, "
        "pymdownx.blocks.tab, pymdownx.caret, pymdownx.critic, pymdownx.details, pymdownx.emoji, pymdownx.keys, "
        "pymdownx.magiclink, pymdownx.mark, pymdownx.snippets, pymdownx.superfences, pymdownx.tabbed, pymdownx.tilde]",
        "docs/a.md", text, count, expected);
}

void docusaurus(const char* name, const QString& text, int count, const char* expected = "End</p>") {
    onSite(
        name,
        "docusaurus.config.js\nmodule.exports = {presets: [['classic', {docs: {remarkPlugins: [require('remark-math')]}}]]};",
        "docs/a.md", text, count, expected);
}

void vitePress(const char* name, const QString& text, int count, const char* expected = "End</p>") {
    onSite(name, "docs/.vitepress/config.ts\nexport default {markdown: {math: true}}", "docs/a.md", text,
           count, expected);
}

void hugo(const char* name, const QString& text, int count, const char* expected = "End</p>") {
    onSite(name, "hugo.toml\nbaseURL = '/'\ntitle = 'A'", "content/a.md", text, count, expected);
}

void cells(const char* name, const QString& json, int count, const char* expected) {
    row(name, "//- a_en.ipynb\n" + test::notebookOf(json), count, "render @a_en.ipynb", expected);
}

void output(const char* name, const QString& data, int count, const char* expected) {
    cells(name, test::codeCell("a", "{`data`: {" + data + ", `text/plain`: `plain`}}"), count, expected);
}

void checked(const char* name, const QString& files, int count, const char* expected) {
    row(name, files, count, "check @", expected);
}

void python(const char* name, const QString& code, int count, const char* expected) {
    row(name, "//- pkg/__init__.py\n" + code, count, "symbols @ --format json", expected);
}

void docstring(const char* name, const QString& text, int count, const char* expected) {
    row(name, "//- a.py\ndef f(a):\n    \"\"\"\n" + text + "\n\"\"\"", count, "check @a.py", expected);
}

const char* const grows = "The page grows to more than 32 million characters";
const char* const tooDeep = "nested more than 64 levels";
const char* const tooManyCells = "more than 200000 cells";
const char* const shownAsSource = "<pre>&lt;";

} // namespace

class PathologicalTest : public QObject {
    Q_OBJECT
private slots:
    void endsWithTheRightResult_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        rst("unclosed marks", "«*a **b `c ``d |e _`f :g:`h »", 6000, "more than 1000 mistakes");
        rst("names and addresses that never end", "«a-»«:a» «http:» «a@.» [#«a-» End", 40'000, "End</p>");
        rst("nested lists", "«- »a", 200'000, tooDeep);
        rst("options", "«-a, »-b  End", 50'000, "End</p>");
        rst("wide grid", "«+-»+\n«| »|\n«+-»+\n\nEnd", 70'000, "End</p>");
        rst("grid of head borders", "+---+\n«| a |\n+===+\n»+---+", 60'000, "do not form closed cells");
        rst("ragged CSV", ".. csv-table::\n\n   «a,»\n«   a\n»", 20'000, tooManyCells);
        rst("sparse simple table", "«= »=\n«a\n»«= »=", 20'000, tooManyCells);
        rst("lines listed again", ".. code-block:: text\n   :emphasize-lines: «1-,»\n\n«   a\n»\nEnd", 30'000,
            "End</p>");
        rst("long class, many methods", ".. py:class:: «aaaaaaaaaa»\n\n«   .. py:method:: m()\n\n»", 20'000,
            grows);
        rst("contents times titles", "«.. contents::\n\n»«A\n=\n\n»", 10'000, grows);
        rst("address times links", ".. _a: http://«bbbbbbbb»\n\n«a_ »", 30'000, grows);
        rst("fan of substitutions", "|a0|\n\n«.. |a№| replace:: |a↑| |a↑|\n».. |a40| replace:: b", 40,
            "grows past the limit");
        rst("cycle of substitutions", "|a|\n\n.. |a| replace:: |b|\n.. |b| replace:: |a|", 0,
            "refers to itself");
        rst("cycle of includes", ".. include:: b.rst\n//- b.rst\n.. include:: a.rst", 0, "includes itself");
        rst("chain of includes", ".. include:: 0.rst\n«//- №.rst\n.. include:: ↑.rst\n»", 70,
            "more than 64 levels deep");
        rst("fan of includes",
            ".. include:: 0.rst\n«//- №.rst\n.. include:: ↑.rst\n.. include:: ↑.rst\n»//- 40.rst\n", 40,
            "more than 5000 files");
        rst("includes of much text", "«.. literalinclude:: a.rst\n   :lines: 1\n»", 4000,
            "500000 lines and punctuation marks");
        row("fan of toctrees", "«//- p№.rst\nA\n=\n\n.. toctree::\n   :glob:\n\n   *\n»", 14,
            "render @p0.rst", "p13.html");

        markdown("unclosed brackets", "«[a][» End\n\n[a]: b", 100'000, "End</p>");
        markdown("unclosed Markdown marks", "«*a _b ~~c ``d` $e <f [g]( »End", 15'000, "End</p>");
        markdown("nested quotes", "«> »a", 200'000, tooDeep);
        markdown("nested emphasis", "«*»a«*»", 100'000, tooDeep);
        markdown("rows that cmark would fill", "«|a»|\n«|-»|\n«|b|\n»", 20'000, tooManyCells);
        markdown("nested HTML", "«<div>»", 100'000, shownAsSource);
        markdown("nested items", "<div>«<li><dd>»", 80'000, shownAsSource);
        markdown("end tags in comments", "<div>«<b><!--</b>-->»", 40'000, shownAsSource);
        markdown("end tags in values", "<div>«<b a='</b>'>»", 40'000, shownAsSource);
        markdown("empty elements in SVG", "<div><svg>«<link>»", 100'000, shownAsSource);
        markdown("attributes", "<div «a№=b »>", 150'000, shownAsSource);
        markdown("a long HTML table", "<table>«<tr><td><ul><li>a<li><b>b</b></ul>»</table>", 2000,
                 "<li><b>b</b></li>");
        row("a side with no blocks", "//- a_cn.md\n«```{note}\n»//- a_en.md\nText.", 70, "export @",
            "Pages exported: 1.");

        mkdocs("MkDocs: unclosed marks", "«*a _b ~~c ==d ^^e ++f $g <h [i]( {{ :j {++ »End", 10'000);
        mkdocs("MkDocs: nested marks", "«*a **b »c«** d* »\n\nEnd", 30'000);
        mkdocs("MkDocs: nested brackets", "«[»a«](b)»\n\nEnd", 60'000);
        mkdocs("MkDocs: nested quotes", "«> »a", 200'000, tooDeep);
        mkdocs("MkDocs: nested items", "«- »a", 200'000, tooDeep);
        mkdocs("MkDocs: blocks with no blank line", "«# a\n!!! b\n=== \"c\"\n---\n»\nEnd", 15'000);
        mkdocs("MkDocs: unclosed blocks", "«/// tab | a\n\n»", 30'000, tooDeep);
        mkdocs("MkDocs: unclosed fences", "«```a\n\n»End", 50'000);
        mkdocs("MkDocs: unclosed HTML", "«<!--\n\n<a b=\"\n\n»End", 30'000);
        mkdocs("MkDocs: abbreviations", "«*[a№]: b\n»\n«a№ »End", 15'000);
        mkdocs("MkDocs: definitions", "«a\n:   b\n\n»End", 40'000);
        mkdocs("MkDocs: footnotes", "«[^№]»End\n\n«[^№]: a\n»", 20'000);
        mkdocs("MkDocs: a sparse table", "«|a»|\n«|-»|\n«|b|\n»", 20'000, tooManyCells);
        mkdocs("MkDocs: one heading again and again", "«# 文\n\n»End", 60'000);
        mkdocs("MkDocs: fan of snippets",
               "--8<-- \"0.md\"\n\nEnd\n«//- №.md\n--8<-- \"↑.md\"\n--8<-- \"↑.md\"\n»//- 40.md\na", 40);

        docusaurus("MDX: unclosed syntax", "«{a <B c={ <d e=\"f $g `` <!-- »End", 25'000);
        docusaurus("MDX: unclosed blocks", "«{\n\n<A b={\n\n<!--\n\nexport const a = {\n\n»End", 15'000);
        docusaurus("MDX: unclosed strings", "{«\\'\\`»\n\nEnd", 100'000);
        docusaurus("MDX: nested components", "«<A>\n»«</A>\n»", 40'000, tooDeep);
        docusaurus("MDX: nested spans", "a «<A>*b »«c*</A> »\n\nEnd", 30'000);
        docusaurus("MDX: one line of tags", "«<A /><br/>» End", 40'000);
        docusaurus("MDX: one line of tabs", "<Tabs>«<TabItem>a</TabItem>»</Tabs>\n\nEnd", 30'000);
        docusaurus("MDX: nested admonitions", "«:::tip a\n»", 60'000, tooDeep);
        docusaurus("MDX: nested items", "«- > »a", 100'000, tooDeep);
        docusaurus("MDX: one heading again and again", "«# a\n»End", 100'000);
        docusaurus("MDX: a heading of ids", "# «{#a {/* #b <!-- #c »\nEnd", 30'000);
        docusaurus("MDX: lines listed again", "```a {«1-999999,»}\n«// highlight-start\nb\n»```\nEnd",
                   30'000);
        docusaurus(
            "MDX: fan of partials",
            "import A from './_0.md';\n\n<A />\n«//- docs/_№.md\nimport A from './_↑.md';\n\n<A />\n<A />\n»//- docs/_40.md\n",
            40, "more than 5000 files");
        vitePress("VitePress: unclosed syntax", "«{{ {.a :b $c <D ](< http://»\n\nEnd", 25'000);
        vitePress("VitePress: unclosed scripts", "«<script>\n\n$$\n\n»End", 50'000);
        vitePress("VitePress: braces in HTML", "<div>«{{ <A b=\"»\n\nEnd", 60'000, "End");
        vitePress("VitePress: notation", "```\n«// [!code a »\n«[!code ++:999999]\n»```\nEnd", 30'000);
        vitePress("VitePress: chain of includes",
                  "<!--@include: 0.md-->\n«//- docs/№.md\n<!--@include: ↑.md-->\n»", 70, tooDeep);
        vitePress("VitePress: fan of sections",
                  "<!--@include: 0.md#a-->\n\nEnd\n«//- docs/№.md\n# a\n<!--@include: ↑.md#a-->\n»", 40);
        hugo("Hugo: unclosed shortcodes", "«{{< a `{{</* {{% b \"»\n\nEnd", 25'000);
        hugo("Hugo: ends without starts", "«{{< a >}} »«{{< /b >}} »End", 30'000);
        hugo("Hugo: nested pairs", "«{{% a %}}\n»«{{% /a %}}\n»", 30'000, tooDeep);
        hugo("Hugo: a pair in deep items", "«1. »{{% a %}}\n«b\n»{{% /a %}}\n\nEnd", 100'000);
        hugo("Hugo: one value again and again", "---\na: «bbbbbbbb»\n---\n«{{< param a >}} »End", 40'000);
        hugo("Hugo: definitions", "«a\n: b\n\n»End", 50'000);

        cells("many cells", "«" + test::markdownCell("# a№") + ",»" + test::codeCell("last"), 19'000, "last");
        cells("many lines in a cell", test::markdownCell("«a\\n»last"), 200'000, "last");
        cells("lines like borders", test::codeCell("«%% code\\n»last"), 50'000, "last");
        cells("many outputs", test::codeCell("a", "«{`data`: {`text/plain`: `b`}},»{}"), 300'000, "too long");
        cells("a stream in many pieces",
              test::codeCell("a", "«{`output_type`: `stream`, `text`: `№\\r`},»{}"), 300'000, "299999");
        output("open scripts in an output", "`text/html`: `«<script><!--»`", 200'000, "plain");
        output("open tags in an output", "`text/html`: `«<a id=\\`»`", 500'000, "too long");
        output("a picture of 100 MB", "`image/png`: `«" + QString(1000, u'A') + "»`", 100'000, "<img");

        checked("one paragraph of many pieces", "//- a_en.rst\n«*a* b »，", 40'000, "punctuation-width");
        checked("one label again and again", "//- a.rst\n«.. _a:\n»", 40'000, "stands twice");
        checked("many blocks in two languages", "//- a_cn.md\n«文№\n\n»//- a_en.md\n«Text №\n\n»", 4000,
                "Errors: 0.");
        checked("many fixes among many blocks",
                "//- a_cn.md\n«---\n\n---\n\n»«文 a 文 b 文c 文 d 文 e 文f »\n", 70'000, "latin-spacing");
        checked("many problems below many cells",
                "//- a_en.ipynb\n" +
                    test::notebookOf("«" + test::codeCell("a") + ",»" +
                                     test::markdownCell("«" + QString("a \\n").repeated(6) + "»")),
                19'000, "trailing-whitespace");
        docstring("many parameters", "Args:\n«    a№ (int): b\n»", 15'000, "parameter-names");
        docstring("many related names", "See Also\n--------\n«a, »b", 40'000, "Errors: 0.");
        docstring("nested sections", "«Args:\n    a: »b", 10'000, "Errors: ");
        docstring("named characters", "«\\N{ZEBRA FACE}»", 50'000, "Errors: 0.");

        python("unclosed Python brackets", "«([{»\ndef f(): pass", 300'000, "pkg.f");
        python("nested format strings", "def f(): pass\n«f\"{»", 300'000, "pkg.f");
        python("one line of statements", "«a=1;»\ndef f(): pass", 200'000, "pkg.f");
        python("a growing __all__", "«__all__ += ['a№']\n»def f(): pass", 100'000, "pkg.f");
        python("a long dotted name", "class A: pass\nA.a = A\nb = A«.a»\n__all__ = ['b']", 200'000, "pkg.A");
        python("a chain of bases", "«class A№(A↑): pass\n»", 5000, "pkg.A4999");
        python(
            "cycles of imports",
            "from .m0 import *\ndef f(): pass\n«//- pkg/m№.py\nfrom . import *\nfrom .m↑ import *\nfrom .m↑ import f\n»",
            300, "pkg.f");
        QString functions;
        for (int number = 0; number < 100; ++number)
            functions += u"def f№_%1(): pass\n"_s.arg(number);
        python("many star imports", "«from .m№ import *\n»«//- pkg/m№.py\n" + functions + "»", 500,
               "\"pkg.f0_99\"");
        python("a star import of a long __all__",
               "from .a import *\n//- pkg/a.py\n__all__ = [«'function_№', »]\n«def function_№(): 0\n»",
               100'000, "\"pkg.function_99999\"");
        row("many objects below much text",
            "//- pkg/__init__.py\n#«" + QString(2000, u'a') + "»\n«def f№(): pass\n»", 7000, "coverage @",
            "public objects: 7000");

        const QString review = "//- .diglot/reviews/a_cn.md.review/№-a.toml\nat = '2026-12-25T12:00:00Z'\n";
        row("many approvers",
            "//- a_cn.md\n文\n«" + review + "version = 1\naction = 'approve'\nby = '" + QString(2000, u'文') +
                "№'\nzh.page = '" + QCryptographicHash::hash("文\n", QCryptographicHash::Sha256).toHex() +
                "'\n»",
            4000, "review show @a_cn.md --format json", "\"approved\"");
        row("many comments on a long page",
            "//- a_cn.md\n«第 № 段" + QString(200, u'文') + "\n\n»«" + review +
                "version = 2\naction = 'comment'\nby = 'A'\nthread = '№'\n"
                "anchor = {language = 'zh', text = 'page', quote = '第 № 段', after = '文文'}\n»",
            4000, "review show @a_cn.md --format json", "\"outdated\": false");

        const QString page = "//- a_cn.rst\n中文。\n";
        checked(
            "many terms in a long text",
            "//- glossary.csv\n«a№a,甲№乙,丙№丁\nB№b,,\n»//- a_en.md\n«Some a№a and b№b.\n\n»//- a_cn.md\n«有丙№丁。\n\n»",
            6000, "“甲5999乙” for “丙5999丁”");
        checked(
            "values that double",
            page +
                "//- conf.py\na = 'x'\nb = ['x']\n«a = a + a\nb = [b, b]\nc№ = a + 'y'\n»exclude_patterns = b",
            20'000, "Errors: 0.");
        checked("one term again and again", page + "//- glossary.csv\n«a,文,中\n»", 60'000, "term-banned");
        checked("an unclosed cell", page + "//- glossary.csv\n\"«a,b\n»", 200'000, "nothing closes it");
        checked("nested keys", page + "//- diglot.toml\n«a.»b = 1", 500'000, "more than 2000 dots");
        checked("dots in strings", page + "//- diglot.toml\n# «.»\nexclude = ['«.»', \"\"\"\\\"«.»\"\"\"\"]",
                3000, "Errors: 0.");
    }
    void endsWithTheRightResult() {
        QFETCH(QString, files);
        QFETCH(int, count);
        QFETCH(QString, command);
        QFETCH(QString, expected);
        const auto outcome = capped(Folder(generated(files, count)), command);
        QVERIFY2(outcome.status >= 0, "It crashed, or passed a cap.");
        QVERIFY2(outcome.output.contains(expected), qPrintable(outcome.output.right(600)));
    }

    void aFilePastALimitIsRefusedAndTheRestGoesOn() {
        const Folder folder("//- good.rst\n*Unclosed\n\n.. autofunction:: pkg.f\n//- huge.md\n");
        QVERIFY(QFile::resize(folder.path("huge.md"), 5'000'000'000));
        folder.write("dense.rst", QByteArray("*a* ").repeated(4'000'000));
        folder.write("pkg/__init__.py", QByteArray("a=1;").repeated(4'000'000));
        const auto check = capped(folder, "check @");
        QCOMPARE(check.status, 2);
        for (const char* expected : {"huge.md: The file is larger than the limit of 16 MB",
                                     "dense.rst: The file has more than 500000 lines",
                                     "__init__.py: The file has more than 2000000 lines", "inline-markup"})
            QVERIFY2(check.output.contains(expected), expected);
        QVERIFY(capped(folder, "export @").output.contains("Pages exported: 1. Left out: 2."));
    }

    void manyMissingBlocksArePrepared() {
        const Folder folder(
            generated("//- a_en.md\n«Old `a№`.\n\nNew words №.\n\n»«## New part №\n\nMore new words №.\n\n»"
                      "//- a_cn.md\n«旧的 `a№`。\n\n»",
                      3000));
        const test::ChatServer server(
            [](const test::ChatRequest&) { return test::ChatAnswer::failing(401); });
        const QString output = capped(folder, "draft @ --model any --service " + server.address()).output;
        QVERIFY2(output.contains("Requests: 9000,"), qPrintable(output.right(600)));
    }

    void cyclesOfLinksEnd() {
        const Folder folder(
            "//- a.rst\n.. include:: loop.rst\n\n.. automodule:: pkg\n   :members:\n   :imported-members:\n"
            "//- pkg/__init__.py\nfrom .left import *\nfrom .right import *\ndef f(): 'Found.'\n");
        QVERIFY(QFile::link("loop.rst", folder.path("loop.rst")));
        for (const char* name : {"pkg/left", "pkg/right"})
            QVERIFY(QFile::link(folder.path("pkg"), folder.path(name)));
        const QString page = capped(folder, "render @a.rst").output;
        QVERIFY(page.contains("Found.") && page.contains("loop.rst: The path cannot be followed"));
        QVERIFY(capped(folder, "export @").output.contains("Pages exported: 1."));
    }

    // No command expands a snippet by itself. Quadratic work would pass CTest's time limit here.
    void aSnippetOfManyFieldsExpands() {
        const Snippet snippet =
            Snippet::expand(generated("«[[$a№:b]]»«[[$a№]]»«{{»«[[»", 150'000), {}).indented("  ");
        QCOMPARE(snippet.fields.size(), 300'000);
        QCOMPARE(snippet.fields.last().range.of(snippet.text), u"b");
    }
};

DIGLOT_SUITE(PathologicalTest)
#include "pathological_test.moc"
