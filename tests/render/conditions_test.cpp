#include "markup/conditions.h"
#include "render/shown_page.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

const char* const manual = R"(
//- diglot.toml
version = 1
//- en/conf.py
tags.add('printed')
//- en/index.rst
Fan
===

See :ref:`timer`.

.. toctree::

   care
   :tower: tower

.. only:: tower

   .. _timer:

   Sleep timer
   -----------

   The blades stop after 45 minutes of idling.

   .. py:function:: fan.sleep()

.. only:: desk

   .. _timer:

   Egg timer
   ---------

   A bell rings.
//- en/care.rst
Care
====

.. only:: tower

   Filter
   ------
//- en/tower.rst
Tower
=====
//- zh/conf.py
//- zh/index.rst
风扇
====

参见 :ref:`timer`。

.. toctree::

   care
   :tower: tower

.. only:: tower

   .. _timer:

   睡眠定时
   --------

   空闲 30 分钟之后，扇叶会停止转动。

   .. py:function:: fan.sleep()

.. only:: desk

   .. _timer:

   计时器
   ------

   铃声会响起。
)";

} // namespace

class ConditionsTest : public QObject {
    Q_OBJECT

    Folder folder_{manual};

    Project built(const QString& tags) const {
        Project project = Project::open(folder_.path());
        project.sites.chosenTags = tags.split(' ', Qt::SkipEmptyParts);
        return project.scanned();
    }

private slots:
    void showsOneBuildOrAll_data() {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("tags");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* text, const char* tags, const char* words,
                            const char* address = "en/new.rst") {
            QTest::newRow(name) << address << text << tags << words;
        };
        const char* branches = ".. only:: a and not (b or c)\n\n   A\n\n.. only:: b\n\n   B\n\nC";
        row("all", branches, "", "Only for: a and not (b or c) A Only for: b B C");
        row("one tag", branches, "a", "A C");
        row("two tags", branches, "a b", "B C");
        row("the builder's and conf.py's", ".. only:: html and printed\n\n   A\n\n.. only:: latex\n\n   B",
            "x", "A");
        row("malformed", ".. only:: {CHIP}\n\n   A", "x", "Only for: {CHIP} A");
        row("ifconfig", ".. ifconfig:: internal\n\n   A", "x", "Only for: internal A");
        const char* nested = ".. only:: a or b\n\n   A\n\n   .. only:: c\n\n      C\n\n   D";
        row("nested", nested, "", "Only for: a or b A Only for: (a or b) and c C Only for: a or b D");
        row("nested, inner tag alone", nested, "c", "");
        row("in an item", "- A\n\n  .. only:: b\n\n     B", "", "A Only for: b B");
        row("in an item, chosen", "- A\n\n  .. only:: b\n\n     B", "b", "A B");
        row("nothing to show", ".. only:: latex\n\n   .. raw:: latex\n\n      \\newpage", "", "");
        const char* list = ".. list::\n\n   :a: - A\n   - :doc:`care`\n   :not a: - B";
        row("list", list, "", "Only for: a A Care Only for: not a B");
        row("list, chosen", list, "a", "A Care");
        row("list in Markdown", "```{list}\n:a: - A\n- B\n```", "b", "B", "en/new.md");
        const char* toctree = ".. toctree::\n\n   care\n   :tower: tower";
        row("toctree", toctree, "", "Care Filter Only for: tower Tower");
        row("toctree, chosen", toctree, "desk", "Care");
        row("label", ":ref:`timer`", "", "Sleep timer");
        row("label of the build", ":ref:`timer`", "desk", "Egg timer");
        row("definitions outlast their body",
            "|n| site_\n\n.. only:: a\n\n   .. |n| replace:: N\n   .. _site: https://a.test/", "b", "N site");
        const char* levels = "T\n=\n\nA\n-\n\nB\n~\n\n.. only:: x\n\n   C\n   -\n\n   D\n   +\n\nE\n~";
        row("a known style keeps its level", levels, "x", "h1 T h2 A h3 B h2 C h3 D h3 E");
        row("levels under a label", levels, "", "h1 T h2 A h3 B Only for: x h2 C h3 D h3 E");
        row("levels without the body", levels, "y", "h1 T h2 A h3 B h3 E");
        row("a new style goes below", "T\n=\n\nA\n-\n\n.. only:: x\n\n   C\n   +", "x", "h1 T h2 A h3 C");
        row("contents",
            "T\n=\n\n.. contents::\n   :local:\n   :depth: 1\n\nA\n-\n\n.. only:: x\n\n   B\n   -", "x",
            "h1 T A B h2 A h2 B");
        row("Markdown", "# T\n## A\n### B\n:::{only} x\n## C\nText\n:::", "",
            "h1 T h2 A h3 B Only for: x h2 C Text", "new.md");
    }
    void showsOneBuildOrAll() {
        QFETCH(QString, address);
        QFETCH(QString, text);
        QFETCH(QString, tags);
        const Project project = built(tags);
        QTEST(test::wordsIn(test::htmlOf(project, address, text)), "words");
        QVERIFY(resolve(project, readInProject(project, address, text)).tree.problems.isEmpty());
    }

    void aBodyKeepsItsRanges() {
        const QString text = "A\n\n.. only:: x\n\n\tB *c*\n\nD\n";
        const Node body = readInProject(built("y"), "new.rst", text).root.children.value(1);
        QCOMPARE(body.place.range.of(text), u".. only:: x\n\n\tB *c*");
        QCOMPARE(body.children.value(0).children.value(1).place.range.of(text), u"*c*");
    }

    void tagsAndObjectsAreKnownToTheProject() {
        const Project project = built("");
        QCOMPARE(project.pages.facts["en/index.rst"].tags, (QSet<QString>{"desk", "tower"}));
        QVERIFY(test::htmlOf(project, "en/new.rst", ":func:`fan.sleep`").contains("en/index.rst#fan.sleep"));
    }

    void checksSeeTheChosenBuild() {
        const auto found = [this](const QStringList& more) {
            return test::cli(QStringList{"check", folder_.path()} + more).output;
        };
        QVERIFY2(found({}).contains("parity-numbers"), qPrintable(found({})));
        QVERIFY(!found({}).contains("duplicate-label"));
        QVERIFY(found({"--tag", "tower"}).contains("parity-numbers"));
        QVERIFY(!found({"--tag", "desk"}).contains("parity-numbers"));
        QVERIFY(found({"--tag", "desk", "--tag", "tower"}).contains("duplicate-label"));
    }

    void proseUnderAConditionIsFixed() {
        const Folder folder("//- a_cn.rst\n.. only:: x\n\n   先关闭电源,再拆下外壳。\n");
        test::cli({"check", "--fix", folder.path()});
        QCOMPARE(folder.read("a_cn.rst"), ".. only:: x\n\n   先关闭电源，再拆下外壳。\n");
    }

    void exportsAndSearchesTheChosenBuild() {
        const Folder folder(manual), out;
        QCOMPARE(
            test::cli({"review", "approve", folder.path("en/index.rst"), "--as", "A", "--reason", "Seen"})
                .status,
            0);
        QCOMPARE(test::cli({"export", folder.path(), "--out", out.path("all")}).status, 0);
        QCOMPARE(test::cli({"export", folder.path(), "--out", out.path("desk"), "--tag", "desk"}).status, 0);
        for (const QString file : {"/en/en/index.html", "/_static/search-index.js"}) {
            QVERIFY(out.read("all" + file).contains("blades") && out.read("all" + file).contains("bell"));
            QVERIFY(!out.read("desk" + file).contains("blades") && out.read("desk" + file).contains("bell"));
        }
        QVERIFY(
            !test::cli({"render", folder.path("en/index.rst"), "--tag", "desk"}).output.contains("blades"));
    }

    void branchesShareABuild_data() {
        QTest::addColumn<bool>("shares");
        for (const char* pair : {"a|a", "a or b|b or c", "a|not b", "a and b|a", "not a|not b"})
            QTest::newRow(pair) << true;
        for (const char* pair : {"a|b", "a|not a", "a or b|c", "html|latex", "a and x|b and x"})
            QTest::newRow(pair) << false;
    }
    void branchesShareABuild() {
        const QStringList texts = QString(QTest::currentDataTag()).split('|');
        QTEST(shareABuild({Condition{texts[0]}}, {Condition{texts[1]}}), "shares");
        QVERIFY(shareABuild({}, {Condition{texts[0]}}));
    }
};

DIGLOT_SUITE(ConditionsTest)
#include "conditions_test.moc"
