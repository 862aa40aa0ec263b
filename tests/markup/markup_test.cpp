#include "markup/read.h"
#include "markup/tree_shape.h"
#include "support/process.h"
#include "support/suite.h"
#include "text/line_index.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using test::rangesNest;
using test::shapeOf;

namespace {

QStringList sourcesOf(const DocumentId& id, const QString& text, Kind kind) {
    QStringList sources;
    const Tree tree = readDocument(id, text, {});
    visit(tree.root, [&](const Node& node) {
        if (node.kind == kind)
            sources.append(node.place.range.of(text).toString());
    });
    return sources;
}

} // namespace

class MarkupTest : public QObject {
    Q_OBJECT
private slots:
    void readsIntoOneTree_data() {
        QTest::addColumn<DocumentId>("id");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shape");
        const auto row = [](const char* name, const DocumentId& id, const char* text, const char* shape) {
            QTest::newRow(name) << id << text << shape;
        };
        row("bold that touches Chinese fails", "a.rst", "是**粗体**字", R"(paragraph("是**粗体**字"))");
        row("object", "a.rst", ".. py:function:: f(x)\n\n   Text.",
            R"-(desc(desc_signature("f(x)") desc_content(paragraph("Text."))))-");
        row("roles", "a.rst", ":func:`~a.b` :ref:`T <x>` :odd:`y`",
            R"-(paragraph(pending_xref("b()") " " pending_xref("T") " " inline("y")))-");
        row("unknown directive", "a.rst", ".. odd:: arg\n   :a: 1\n\n   *Text*",
            R"(unknown_directive(paragraph(emphasis("Text"))))");
        row("COPY-FROM ends a paragraph", "a.rst", "Text\ncopy-from: a.b:2",
            R"(paragraph("Text") copy_from("copy-from: a.b:2"))");
        row("headings nest", "a.md", "# A\n### B\n## C",
            R"(section(title("A") section(title("B")) section(title("C"))))");
        row("formula hides markup", "a.md", "$a_1 * b_2 * \\{c\\}$",
            R"(paragraph(math("a_1 * b_2 * \{c\}")))");
        row("display formula", "a.md", "$$\n- a\n$$", R"(math_block("- a"))");
        row("prices", "a.md", "$5 and $6", R"(paragraph("$5 and $6"))");
        row("dollars in code", "a.md", "`$a_b$`\n\n    $x*y$",
            R"(paragraph(literal("$a_b$")) literal_block("$x*y$"))");
        row("MyST", "a.md", "(x)=\n:::{note}\nSee {ref}`x`.\n:::",
            R"(target() admonition(paragraph("See " pending_xref("x") ".")))");
        row("eval-rst", "a.md", "```{eval-rst}\n``a``\n```", R"(paragraph(literal("a")))");
        row("alert", "a.md", "> [!TIP]\n> Try.", R"(admonition(paragraph("Try.")))");
        row("front matter", "a.md", "---\na: 1\n---\nB", "comment(\"---\na: 1\n---\") paragraph(\"B\")");
        row("Google sections", DocumentId("a.py", "f"),
            "Do.\nArgs:\n    x(int): A\n        bit.\n\nNote:\n    Care.",
            "paragraph(\"Do.\") doc_section(title(\"Args\") parameter(paragraph(\"A\nbit.\"))) admonition(paragraph(\"Care.\"))");
    }
    void readsIntoOneTree() {
        QFETCH(DocumentId, id);
        QFETCH(QString, text);
        QTEST(shapeOf(readDocument(id, text, {}).root), "shape");
    }

    void rangesAreExact() {
        QCOMPARE(sourcesOf("a.rst", "-\t前 *a*\n\n\t- *b\n\t  c*", Kind::Emphasis),
                 (QStringList{"*a*", "*b\n\t  c*"}));
        QCOMPARE(sourcesOf("a.rst", "+------+-----+\n| 中文 | *a* |\n+------+-----+", Kind::Emphasis),
                 QStringList{"*a*"});
        QCOMPARE(sourcesOf("a.rst", ".. csv-table::\n\n   \"x \"\"y\"\" *a*\", b", Kind::Emphasis),
                 QStringList{"*a*"});
        QCOMPARE(sourcesOf("a.md", "> 中 &amp; [x](u_v)\n> _a_ `*` *b*\n\n| 表 | *c* |\n|-|-|\n| *d* | e |",
                           Kind::Emphasis),
                 (QStringList{"_a_", "*b*", "*c*", "*d*"}));
        QCOMPARE(sourcesOf("a.md", "# 题 [a *b*](c (d)) <http://e.f> ![g][h]\n\n[h]: i", Kind::Reference),
                 (QStringList{"[a *b*](c (d))", "<http://e.f>"}));
        QCOMPARE(sourcesOf(DocumentId("a.py", "f"), "Args:\n    x (int): Is *a*.", Kind::Emphasis),
                 QStringList{"*a*"});
    }

    void problemsAreOnTheirLine() {
        const QString text = "标题\n====\n\n第一行\n**未闭合**的\n\n.. note::\n\n正文\n";
        QStringList found;
        for (const Problem& problem : readDocument("a.rst", text, {}).problems)
            found.append(problem.rule + ':' +
                         QString::number(LineIndex(text).lineOf(problem.range.begin) + 1));
        QCOMPARE(found, (QStringList{"inline-markup:5", "directive:7"}));
    }

    void includesContinueTheDocumentAndEndAtCycles() {
        const QHash<QString, QString> files{{"d/b.rst", "B\n-\n\n.. include:: /a.rst\n"},
                                            {"d/a.rst", "A\n=\n\n.. include:: b.rst\n\nEnd.\n"}};
        const Tree tree =
            readDocument("d/a.rst", files["d/a.rst"],
                         {true, "d", [&](const QString& path) { return Result<QString>(files[path]); }});
        QCOMPARE(shapeOf(tree.root),
                 R"(section(title("A") section(title("B") system_message() paragraph("End."))))");
        QCOMPARE(tree.problems.value(0).document, "d/b.rst");
    }

    void deepNestingIsRefused() {
        for (const char* address : {"a.rst", "a.md"})
            QCOMPARE(readDocument(address, QString("- ").repeated(5000) + "x", {}).problems.value(0).rule,
                     "nesting");
    }

    void anyTextGivesATreeWhoseRangesNest() {
        QString material =
            "# H\n\n> - [a](b) $x$ ![i](j) <b>h</b>[^1]\n\n|a|b|\n|-|-|\n|1|2|\n\n```{figure} a\n:alt: b\n\nC\n```\n\n[^1]: n\n\n"
            "Args:\n    x (int): y\n\nReturns:\n    a: b\n\n.. py:class:: A(b)\n\n   :param b: c\n\n.. toctree::\n\n   a <b>\n\n";
        for (const QFileInfo& file :
             QDir(test::checkoutPath("tests/conformance/fixtures")).entryInfoList({"*.rst"})) {
            QFile device(file.filePath());
            QVERIFY(device.open(QIODevice::ReadOnly));
            material += QString::fromUtf8(device.readAll());
        }
        QVERIFY(material.size() > 2000);
        QRandomGenerator random(2);
        for (int round = 0; round < 6000; ++round) {
            QString text;
            for (int pieces = random.bounded(1, 7); pieces > 0; --pieces)
                text += material.mid(random.bounded(round % 4 == 0 ? 200 : material.size()),
                                     random.bounded(160)) +
                        QStringList{"", "\n", "\t", "\n\n   "}[random.bounded(4)];
            const Tree tree =
                readDocument(QList<DocumentId>{"a.rst", "a.md", DocumentId("a.py", "f")}[round % 3], text,
                             {round % 5 != 0 || round % 3 != 0});
            QVERIFY2(rangesNest(tree.root) && tree.root.place.range == (Range{0, text.size()}),
                     qPrintable(text));
        }
    }
};

DIGLOT_SUITE(MarkupTest)
#include "markup_test.moc"
