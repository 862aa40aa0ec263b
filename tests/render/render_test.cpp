#include "render/html.h"
#include "resolve/resolve.h"
#include "support/folder.h"
#include "support/sample_files.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;

class RenderTest : public QObject {
    Q_OBJECT

    test::Folder folder_{test::apiProject};
    Project project_;
    const LinkPolicy links_{
        [](const QString& document, const QString& anchor) { return "page:" + document + '#' + anchor; },
        [](const QString& path) { return "file:" + path; }};

    Tree resolved(const QString& address, const QString& text) {
        return resolve(project_, readInProject(project_, address, text)).tree;
    }
    QString html(const QString& address, const QString& text) {
        return renderBody(project_, resolved(address, text), Language::English, links_);
    }

private slots:
    void initTestCase() {
        folder_.write("docs/labelled_en.rst", ".. _My Label:\n\nReal title\n==========\n");
        folder_.write(
            "pkg/ex.py",
            "def f():\n  '''Sum. More.\n\n  Examples:\n    .. code-block:: python\n\n      >>> # doctest: +SKIP\n      >>> first\n\n"
            "    .. code-block:: pycon\n      :name: two\n\n      >>> second\n  '''");
        folder_.write("../secret.txt", "SECRET");
        project_ = Project::open(folder_.path()).scanned();
    }

    void rendersWhatSphinxWould_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("label") << ":ref:`my label`"
                               << R"(<a href="page:docs/labelled_en.rst#my-label">Real title</a>)";
        QTest::newRow("document") << ":doc:`guide_en`" << R"(<a href="page:docs/guide_en.md#">Guide</a>)";
        QTest::newRow("object")
            << ":meth:`~.Gate.on`"
            << R"-(<a href="page:docs/api/pkg.Gate.rst#pkg.Gate.on"><code>on()</code></a>)-";
        QTest::newRow("toctree")
            << ".. toctree::\n   :glob:\n\n   *_en"
            << ">Guide</a></p></li><li><p><a href=\"page:docs/labelled_en.rst#\">Real title<";
        QTest::newRow("indirect link")
            << "a_\n\n.. _a: b_\n.. _b: https://b.test/" << R"(<a href="https://b.test/">a</a>)";
        QTest::newRow("footnote") << "[#]_ [1]_\n\n.. [1] A\n.. [#] B"
                                  << R"(href="#2" class="note-reference">2</a>)";
        QTest::newRow("substitution") << "|a|\n\n.. |a| replace:: *b*" << "<em>b</em>";
        QTest::newRow("image") << ".. image:: a.*\n   :width: 30"
                               << R"(<img src="file:docs/a.svg" style="width:30px">)";
        QTest::newRow("remote image")
            << ".. image:: https://b.test/c.png" << R"(class="absent-image">c.png</span>)";
        QTest::newRow("code") << ".. code:: python\n\n   import a"
                              << R"(<span class="hl-import">import</span>)";
        QTest::newRow("unknown") << ".. odd:: <i>\n\n   Text"
                                 << R"(<aside class="unknown"><p class="title">odd &lt;i&gt;</p><p>Text</p>)";
        QTest::newRow("spans") << "=  =\na  b\n----\nc  d\n=  =" << R"(<td colspan="2">)";
        QTest::newRow("fields") << ".. function:: f(x)\n\n   :param x: A\n   :type x: int"
                                << R"(x</strong> (<em class="type">int</em>) – A)";
        QTest::newRow("members") << ".. autoclass:: pkg.Gate\n   :members:" << "Place the gate.";
        QTest::newRow("summary") << ".. msautosummary::\n\n   pkg.ex.f" << "<p>Sum.</p>";
        QTest::newRow("first example")
            << "COPY-FROM: pkg.ex.f" << "<code><span class=\"hl-comment\">&gt;&gt;&gt;</span> first</code>";
        QTest::newRow("named example") << "COPY-FROM: pkg.ex.f:two" << " second</code>";
    }
    void rendersWhatSphinxWould() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const QString body = html("docs/new_en.rst", text);
        QVERIFY2(body.contains(expected), qPrintable(body));
    }

    void nothingActiveSurvives_data() {
        QTest::addColumn<QString>("address");
        for (const char* text :
             {"<script>evil()</script>", "<img src=a.svg onerror=evil()>",
              "<a href=' java\tscript:evil()'>x</a>", "[x](javascript:evil)",
              "<svg><script>evil()</script></svg>", "<iframe src=//evil.test></iframe>",
              "<link rel=preconnect href=//evil.test>", "<p style='background:url(//evil.test)'>x</p>",
              "<meta http-equiv=refresh content=evil>", "<style>@import 'evil'</style>",
              "<img src=//evil.test/a.png>", "<form action=evil><button formaction=evil>",
              "<img src=../../secret.txt alt=x>",
              "<math><mtext><table><mglyph><style><img src=x onerror=evil()>",
              "<a title='\"onclick=\"x' href=data:text/html,evil>y</a>"})
            QTest::newRow(text) << "docs/a.md";
        for (const char* text :
             {".. raw:: html\n\n   <script>evil()</script>", "`x <javascript:evil()>`_",
              ".. include:: ../../secret.txt", ".. raw:: html\n   :file: ../../secret.txt",
              ".. literalinclude:: /../../secret.txt", ".. csv-table::\n   :file: ../../secret.txt"})
            QTest::newRow(text) << "docs/a.rst";
    }
    void nothingActiveSurvives() {
        QFETCH(QString, address);
        const QString body = html(address, QTest::currentDataTag());
        QVERIFY2(!body.contains(QRegularExpression("evil|SECRET|<[^>]*secret|\"onclick")), qPrintable(body));
    }

    void harmlessHtmlWrapsMarkdown() {
        QCOMPARE(
            html("docs/a.md",
                 "<div align=center onclick=x>\n\n[*a*](guide_en.md) <img src=a.svg width=5>\n\n</div>"),
            "<div class=\"block depth-0\"><div align=\"center\">\n<p><a href=\"page:docs/guide_en.md#\"><em>a</em></a> "
            "<img src=\"file:docs/a.svg\" width=\"5\"></p></div>\n</div>\n");
    }

    void runawaySubstitutionsAreStopped() {
        QString text = "|s0| |loop|\n\n.. |loop| replace:: a |loop|\n.. |s40| replace:: x\n";
        for (int level = 0; level < 40; ++level)
            text += QString(".. |s%1| replace:: |s%2| |s%2|\n").arg(level).arg(level + 1);
        QCOMPARE(resolved("a.rst", text).problems.value(0).rule, "substitution");
    }

    void anEditChangesOnlyItsBlock() {
        const QString text = ".. py:class:: A\n\n   One.\n\n   .. py:method:: m()\n\n      Two.\n";
        const auto before = renderBlocks(project_, resolved("a.rst", text), Language::English, links_);
        const auto after =
            renderBlocks(project_, resolved("a.rst", QString(text).replace("One.", "One\n   more.")),
                         Language::English, links_);
        QCOMPARE(after.size(), 4);
        for (Index at = 0; at < after.size(); ++at)
            QCOMPARE(after[at].html == before[at].html, at != 1);
    }
};

DIGLOT_SUITE(RenderTest)
#include "render_test.moc"
