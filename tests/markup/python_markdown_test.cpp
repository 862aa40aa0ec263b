#include "markup/read.h"
#include "markup/tree_shape.h"
#include "support/suite.h"
#include "text/line_index.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;

namespace {

const QString everyExtension =
    "admonition attr_list def_list footnotes abbr md_in_html pymdownx.details pymdownx.tabbed "
    "pymdownx.superfences pymdownx.snippets pymdownx.arithmatex pymdownx.keys pymdownx.mark pymdownx.caret "
    "pymdownx.tilde pymdownx.tasklist pymdownx.emoji pymdownx.blocks.admonition plugin:mkdocstrings";

Tree mkDocsTree(const QString& text, const QString& extensions = everyExtension) {
    ReadOptions options;
    options.settings.flavour = Flavour::PythonMarkdown;
    for (const QString& name : extensions.split(u' ', Qt::SkipEmptyParts))
        options.settings.extensions.insert(name, QVariantMap());
    options.readFile = [](const QString& path) -> Result<QString> {
        const QHash<QString, QString> files{
            {"part.md", "One *more*.\n"},
            {"self.md", "Again.\n\n--8<-- \"self.md\"\n"},
            {"code.py", "a = 1\n# --8<-- [start:main]\nb = 2\n# --8<-- [end:main]\nc = 3\n"}};
        return files.contains(path) ? Result(files[path]) : Failure{path, "It is missing."};
    };
    return readDocument("page.md", text, options);
}

QString anchorsInTree(const Tree& tree) {
    QStringList anchors;
    visit(tree.root, [&anchors](const Node& node) {
        if (node.kind == Kind::Section)
            anchors.append(node.get("anchor"));
    });
    return anchors.join(u' ');
}

} // namespace

class PythonMarkdownTest : public QObject {
    Q_OBJECT
private slots:
    void criticMarksLeaveCode() {
        QCOMPARE(test::shapeOf(mkDocsTree("`a {++b++}`\n\n```\nc {==d==}\n```", "pymdownx.critic").root),
                 R"(paragraph(literal("a b")) literal_block("c d"))");
    }

    void anAddressInALinkIsNoSecondLink() {
        QCOMPARE(test::shapeOf(mkDocsTree("[http://a.org](b.md)", "pymdownx.magiclink").root),
                 "paragraph(reference(\"http://a.org\"))");
    }

    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shape");
        const auto row = [](const char* name, const char* text, const char* shape) {
            QTest::newRow(name) << text << shape;
        };
        row("a list needs a blank line", "A:\n- b", "paragraph(\"A:\n- b\")");
        row("two spaces do not nest", "- a\n  - b",
            R"(bullet_list(list_item(paragraph("a")) list_item(paragraph("b"))))");
        row("four spaces nest", "- a\n    - b",
            R"(bullet_list(list_item(paragraph("a") bullet_list(list_item(paragraph("b"))))))");
        row("a heading needs no space", "#A", R"(section(title("A")))");
        row("bold beside Chinese punctuation", "是**“粗”**字", R"(paragraph("是" strong("“粗”") "字"))");
        row("an address may have spaces", "[a](b c.md)", R"(paragraph(reference("a")))");
        row("admonition", "!!! note \"T\"\n\n    A\n\n    B\n\nC",
            R"(admonition(title("T") paragraph("A") paragraph("B")) paragraph("C"))");
        row("details", "???+ tip\n    A", R"(dropdown(title("Tip") paragraph("A")))");
        row("tabs", "=== \"A\"\n\n    ```py\n    x\n    ```\n\n=== \"B\"\n    y",
            R"(tab_set(tab(title("A") literal_block("x")) tab(title("B") paragraph("y"))))");
        row("blocks", "//// note | T\n/// tip\nA\n///\n////\nB",
            R"(admonition(title("T") admonition(paragraph("A"))) paragraph("B"))");
        row("an unknown block is a box", "/// odd\nA\n///", R"(unknown_directive(paragraph("A")))");
        row("definitions", "A\n: B",
            R"(definition_list(definition_list_item(term("A") definition(paragraph("B")))))");
        row("formulas", "$a_1*b*$\n\n$$\nc\n$$", R"(paragraph(math("a_1*b*")) math_block("c"))");
        row("marks", "==a== ~~b~~ H~2~O",
            R"(paragraph(inline("a") " " strikethrough("b") " H" subscript("2") "O"))");
        row("keys", "++ctrl+c++", R"(paragraph(inline(inline("Ctrl") inline("+") inline("C"))))");
        row("icons", ":material-check: :smile: a:bc:d",
            R"(paragraph(inline("check") " " inline("😄") " a:bc:d"))");
        row("abbreviations", "An API.\n\n*[API]: Interface", R"(paragraph("An " abbreviation("API") "."))");
        row("attributes", "[a](b){ .md-button } c", R"(paragraph(reference("a") " c"))");
        row("HTML keeps its Markdown", "<div>\n\n*a*\n\n</div>", "raw(\"<div>\n\n*a*\n\n</div>\n\")");
        row("unless it asks", "<div markdown>\n*a*\n</div>",
            "raw(\"<div markdown>\n\") paragraph(emphasis(\"a\")) raw(\"</div>\n\")");
        row("a snippet", "--8<-- \"part.md\"", R"(paragraph("One " emphasis("more") "."))");
        row("a section of code", "```py\n--8<-- \"code.py:main\"\n```", R"(literal_block("b = 2"))");
        row("lines of code", "```py\n--8<--\ncode.py:1:1\ncode.py:5\n--8<--\n```",
            "literal_block(\"a = 1\nc = 3\")");
        row("a snippet in itself", "--8<-- \"self.md\"", R"(paragraph("Again."))");
        row("an object", "::: a.b\n    options:\n      members: false\n\nC", R"(autodoc() paragraph("C"))");
    }
    void reads() {
        QFETCH(QString, text);
        QTEST(test::shapeOf(mkDocsTree(text).root), "shape");
    }

    void whatIsNotEnabledIsText() {
        QCOMPARE(test::shapeOf(mkDocsTree("!!! note\n\n==a== ++b++ $c$", {}).root),
                 R"(paragraph("!!! note") paragraph("==a== ++b++ $c$"))");
    }

    void headingsHaveMkDocsAnchors() {
        QCOMPARE(anchorsInTree(mkDocsTree(
                     "# 安装\n## 使用 `pip`\n## 配置\n## Café au lait!\n## 高级 {#more}\n## More\n## pip")),
                 "_1 pip _2 cafe-au-lait more more_1 pip_1");
    }

    void warnsWhereGitHubDiffers_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("lines");
        const auto row = [](const char* name, const char* text, const char* lines) {
            QTest::newRow(name) << text << lines;
        };
        row("a list under its lead-in", "A:\n- b\n- c", "2");
        row("a table under its lead-in", "A:\n| b | c |\n|---|---|", "2");
        row("a shallow list", "- a\n  - b\n  - c\n- d\n  - e", "2");
        row("a shallow paragraph", "1. a\n\n   b\n\n2. c", "3");
        row("numbers that start again", "1. a\n\n```\nb\n```\n\n2. c", "7");
        row("a fence that is not closed", "```\na", "1");
        row("lists that come out right", "A:\n\n- b\n    - c\n\n    d\n\nIn\n2024. It ended.", "");
        row("a missing snippet", "A\n\n--8<-- \"gone.md\"\n\n--8<-- \"code.py:gone\"", "3 5");
    }
    void warnsWhereGitHubDiffers() {
        QFETCH(QString, text);
        QStringList lines;
        for (const Problem& problem : mkDocsTree(text).problems)
            lines.append(QString::number(LineIndex(text).lineOf(problem.range.begin) + 1));
        QTEST(lines.join(u' '), "lines");
    }

    void rangesAreExactThroughTabsAndPanels() {
        const QString text =
            "---\ntitle: T\n---\n!!! note \"*a*\"\n\t- 中 *b\n\t  c*\n\n| *d* | e |\n|-|-|\n\n> ==*f*==";
        QStringList sources;
        const Tree tree = mkDocsTree(text);
        visit(tree.root, [&](const Node& node) {
            if (node.kind == Kind::Emphasis)
                sources.append(node.place.range.of(text).toString());
        });
        QCOMPARE(sources, (QStringList{"*a*", "*b\n\t  c*", "*d*", "*f*"}));
    }

    void anyTextHasNestedRangesAndKeepsItsWords() {
        const QStringList pieces{"\n",
                                 "\n",
                                 "\n\n",
                                 "\n    ",
                                 "\n\n    ",
                                 "\n\t",
                                 "- ",
                                 "1. ",
                                 "> ",
                                 "# ",
                                 "!!! note\n    ",
                                 "=== \"T\"\n    ",
                                 "\n/// tip\n",
                                 "\n///\n",
                                 "\n```\n",
                                 "*",
                                 "**",
                                 "_",
                                 "`",
                                 "==",
                                 "$",
                                 " ",
                                 ": ",
                                 "\n<div markdown>\n",
                                 "\n</div>\n"};
        QRandomGenerator random(18);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int count = random.bounded(30); count > 0; --count)
                text += random.bounded(4) == 0 ? u"字"_s : pieces[random.bounded(pieces.size())];
            const Tree tree = mkDocsTree(text);
            QVERIFY2(test::rangesNest(tree.root), qPrintable(text));
            QVERIFY2(test::shapeOf(tree.root).count(u'字') == text.count(u'字'), qPrintable(text));
        }
    }
};

DIGLOT_SUITE(PythonMarkdownTest)
#include "python_markdown_test.moc"
