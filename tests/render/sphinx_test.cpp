#include "render/html.h"
#include "resolve/resolve.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;

namespace {

const char* const projectFiles = R"(
//- en/conf.py
import os
version = release = os.environ['V']
release = '1.' + '2'
rst_prolog = '''
.. role:: red
'''
rst_epilog = '.. |product| replace:: Ripple'
default_role = 'code'
highlight_language = 'cpp'
extlinks = {'issue': ('https://bugs.test/%s', 'bug %s')}
exclude_patterns = ['drafts']
exclude_patterns.append('**/*.inc.rst')
source_suffix = {'.rst': 'restructuredtext', '.txt': 'restructuredtext'}
root_doc = 'start'
numfig = True
extensions = ['myst_parser', os.name]
myst_enable_extensions = ['colon_fence']
intersphinx_mapping = {'python': ('https://python.test/3', (None, 'python.inv'))}
if os.name == 'nt':
    default_role = 'math'
def setup(app):
    app.add_role('funcs', None)
    open('ran', 'w')
//- en/start.rst
Start
=====

.. toctree::

   first
   notes
//- en/first.rst
.. _shared:

First
=====

.. figure:: a.png
   :name: one

   One

.. math:: a
   :label: sum

Part
----

.. toctree::

   sub/deep

.. glossary::

   tensor
   array
      Numbers.

.. c:function:: int *open_it(const char *name)

.. cpp:class:: ns::Thing : public Base

   .. cpp:function:: void run()

.. envvar:: HOME

.. [BOOK] A book.

.. funk:: a

:mine:`b`
//- en/sub/deep.rst
Deep
====
//- en/notes.txt
Notes
=====

.. figure:: a.png
   :name: two

   Two
//- en/part.inc
__b__
//- en/drafts/a.rst
//- en/sub/b.inc.rst
//- en/code.py
import a

@cached
def f():
    return 1

def g(): pass
//- zh/first.rst
.. _shared:

第一
====
)";

} // namespace

class SphinxTest : public QObject {
    Q_OBJECT

    test::Folder folder_{projectFiles};
    Project project_;

    Tree resolved(const QString& address, const QString& text) {
        return resolve(project_, readInProject(project_, address, text)).tree;
    }

private slots:
    void initTestCase() {
        const QByteArray entries =
            "list py:class 1 library/stdtypes.html#$ -\ntut-intro std:label -1 tutorial.html#$ An Introduction\n";
        folder_.write("en/python.inv", "# Sphinx inventory version 2\n# Project: P\n# Version: 3\n# zlib\n" +
                                           qCompress(entries).mid(4));
        project_ = Project::open(folder_.path()).scanned();
    }

    void settingsChooseThePages() {
        QCOMPARE(project_.pages.facts.keys(), (QStringList{"en/first.rst", "en/notes.txt", "en/start.rst",
                                                           "en/sub/deep.rst", "zh/first.rst"}));
        QVERIFY(project_.failures.isEmpty());
    }

    void showsWhatSphinxWould_data() {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const char* expected,
                            const char* address = "en/new.rst") {
            QTest::newRow(name) << address << text << expected;
        };
        row("prolog and epilog", ":red:`a` |product| |release|",
            "<span class=\"red\">a</span> <span>Ripple</span> <span>1.2</span>");
        row("default role", "`a`", "<code class=\"code\">a</code>");
        row("link role", ":issue:`7`", "<a href=\"https://bugs.test/7\">bug 7</a>");
        row("highlight language", "::\n\n  int a;", "hl-datatype");
        row("own language first", ":ref:`shared`", ">第一<", "zh/new.rst");
        row("own language first, English", ":ref:`shared`", ">First<");
        row("unsaved label", ".. _fresh:\n\nNew\n===\n\n:ref:`fresh`", "<a href=\"#fresh\">New</a>");
        row("inventory object", ":class:`list`", "href=\"https://python.test/3/library/stdtypes.html#list\"");
        row("inventory label", ":ref:`python:tut-intro`", "#tut-intro\">An Introduction<");
        row("second term", ":term:`Array`", "href=\"en/first.rst#term-array\"");
        row("any", ":any:`tensor`", "href=\"en/first.rst#term-tensor\"");
        row("C", ":c:func:`open_it`", "href=\"en/first.rst#c.open_it\"><code>open_it()");
        row("C signature", ".. c:function:: int *f(int)", "int *</span><span class=\"name\">f</span>(int)");
        row("C++", ":cpp:func:`ns::Thing::run`", "href=\"en/first.rst#cpp.ns.Thing.run\"");
        row("standard domain", ":envvar:`HOME`", "href=\"en/first.rst#envvar.HOME\"");
        row("current module", ".. currentmodule:: m\n\n.. function:: f()",
            ">m.</span><span class=\"name\">f<");
        row("signature", ".. function:: f(a: Optional[Union[A, B[C,D]]]=\"x\", \\*b,) -> int",
            ">a: A | B[C, D] | None = 'x',</span> <span class=\"argument\">*b</span>) → int<");
        row("invalid signature", ".. function:: f(a=\"x\", b)", "(a=&quot;x&quot;, b)<");
        row("class without parameters", ".. class:: A()", ">A</span></div>");
        row("numref", ":numref:`two`", ">Fig. 2<");
        row("numref with a title", ":numref:`{name}, no. %s <one>`", ">One, no. 1<");
        row("eq", ":eq:`sum`", ">(1)<");
        row("equation", ".. math:: b\n   :label: b", "data-number=\"(1)\"");
        row("nested toctree", ".. toctree::\n\n   T <first>",
            ">T</a></p><ul><li><p><a href=\"en/first.rst#part\">Part</a></p><ul><li><p><a href=\"en/sub/deep.rst#\">Deep<");
        row("shallow toctree", ".. toctree::\n   :maxdepth: 1\n\n   first", ">First</a></p></li></ul></nav>");
        row("pyobject", ".. literalinclude:: code.py\n   :language: text\n   :pyobject: f",
            "<code>@cached\ndef f():\n    return 1</code>");
        row("emphasis", ".. code-block::\n   :lineno-start: 5\n   :emphasize-lines: 2\n\n   a\n   b",
            "<span class=\"emphasized\" data-number=\"6\">");
        row("tabs", ".. tabs::\n\n   .. tab:: A\n\n      a\n\n   .. code-tab:: text B\n\n      b",
            "checked>A</label><div class=\"panel\"><p>a</p></div><label>");
        row("dropdown", ":::{dropdown} More\ntext\n:::", "<details><summary>More</summary>", "en/new.md");
        row("cards", ".. grid:: 2\n\n   .. grid-item-card:: T\n      :link: first\n      :link-type: doc",
            "<div class=\"card\"><p class=\"title\"><a href=\"en/first.rst#\">T<");
        row("MyST without dollarmath", "$a$ ~~b~~", "<p>$a$ ~~b~~</p>", "en/new.md");
        row("Markdown links", "[](first.rst) [](#shared)",
            "<a href=\"en/first.rst#\">First</a> <a href=\"en/first.rst#shared\">First</a>", "en/new.md");
        row("file-wide fields", ":orphan:\n\nText", "[<div class=\"block depth-0\"><p>Text");
        row("citation elsewhere", "[BOOK]_", "href=\"en/first.rst#book\"");
        row("target notes", "a_\n\n.. target-notes::\n\n.. _a: https://a.test/",
            "<span class=\"label\">1</span><p><a href=\"https://a.test/\">https://a.test/<");
        row("included Markdown", ".. include:: part.inc\n   :parser: myst_parser.sphinx_",
            "<strong>b</strong>");
        row("Markdown link to an object", "[a](c.open_it)", "href=\"en/first.rst#c.open_it\"", "en/new.md");
        row("download", ":download:`code.py`", "<a href=\"en/code.py\" download><code>code.py<");
        row("contents", ".. contents::\n   :depth: 1\n\nA\n=\n\nB\n-",
            "<ul><li><p><a href=\"#a\">A</a></p></li></ul></aside>");
        row("sectnum", ".. sectnum::\n\nT\n=\n\nA\n-\n\nB\n~", ">1.1 B</h3>");
        row("class", ".. rst-class:: wide\n\nText", "<p class=\"wide\">Text");
        row("version note", ".. versionadded:: 2.1 Why.", "Added in version 2.1</p><p>Why.");
        row("hlist", ".. hlist::\n   :columns: 3\n\n   * a", "<div class=\"hlist columns-3\"><ul>");
        row("part of a file",
            ".. include:: first.rst\n   :start-after: :label: sum\n   :end-before: .. toctree",
            "[<div class=\"block depth-0\"><h1 id=\"part\">Part</h1></div>\n]");
        row("doctest blocks", ".. testsetup::\n\n   a\n\n.. testoutput:: group\n\n   b",
            "[<div class=\"block depth-0\"><pre><code>b</code></pre></div>\n]");
        row("task list", "- [x] a", "<li class=\"task done\"><p>a", "github.md");
        row("Markdown footnote", "a[^n]\n\n[^n]: b", "<a href=\"#n\" class=\"note-reference\">1</a>",
            "github.md");
        row("standard include", ".. include:: <isonum.txt>\n\n|copy|", "©");
    }
    void showsWhatSphinxWould() {
        QFETCH(QString, address);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const LinkPolicy links{
            [](const QString& document, const QString& anchor) { return document + '#' + anchor; },
            [](const QString& path) { return path; }};
        const Tree tree = resolved(address, text);
        const QString body = '[' + renderBody(project_, tree, Language::English, links) + ']';
        QVERIFY2(body.contains(expected), qPrintable(body));
        QVERIFY(tree.problems.isEmpty());
    }

    void explainsWhatSphinxAcceptsInSilence_data() {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("marked");
        QTest::newRow("是**粗体**。") << "a.rst" << "**粗体**";
        QTest::newRow("用``code``。") << "a.rst" << "``code``";
        QTest::newRow("见:ref:`shared`。") << "a.rst" << ":ref:";
        QTest::newRow("**甲**和 **乙**") << "a.rst" << "**甲**";
        QTest::newRow("用 `甲`和 `乙`") << "a.rst" << "`甲`";
        QTest::newRow("**注意：**这里") << "a.md" << "**注意：**";
        QTest::newRow("是**粗体**字") << "a.md" << "";
        QTest::newRow("是 **粗体**，2**3**4，标签:a: 值") << "a.rst" << "";
        QTest::newRow(":function:`f`") << "a.rst" << ":function:`f`";
        QTest::newRow(".. waring:: x") << "a.rst" << ".. waring::";
        QTest::newRow(":funcs:`f` :mine:`g`") << "en/a.rst" << "";
    }
    void explainsWhatSphinxAcceptsInSilence() {
        QFETCH(QString, address);
        const QString text = QTest::currentDataTag();
        QTEST(resolved(address, text).problems.value(0).range.of(text).toString(), "marked");
    }

    void unknownMarkupIsOneNotice() { QVERIFY(project_.notices().last().cause.contains(": funk, mine ")); }
};

DIGLOT_SUITE(SphinxTest)
#include "sphinx_test.moc"
