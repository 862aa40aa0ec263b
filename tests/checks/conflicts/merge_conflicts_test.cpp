#include "checks/checked_folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::cli;
using test::Folder;

namespace {

QString conflict(const QString& ours, const QString& theirs) {
    return "<<<<<<< HEAD\n" + ours + "\n=======\n" + theirs + "\n>>>>>>> topic\n";
}

QString placesIn(const Folder& folder) {
    QStringList places;
    for (const LocatedProblem& each : test::problemsIn(folder))
        places.append(u"%1:%2"_s.arg(each.path).arg(each.line) +
                      (each.problem.rule == u"merge-conflict" ? QString() : u' ' + each.problem.rule));
    return places.join(", ");
}

} // namespace

class MergeConflictsTest : public QObject {
    Q_OBJECT
private slots:
    void eachIsReportedOnceAndAlone_data() {
        QTest::addColumn<QString>("places");
        QTest::addColumn<QString>("files");
        const auto row = [](const char* name, const QString& places, const QString& files) {
            QTest::newRow(name) << places << files;
        };
        const QString one = conflict("Oil the chain. ", "Wax the *chain.");
        row("two in reST", "a.rst:1, a.rst:7", "//- a.rst\n" + one + "\n" + one);
        row("Markdown", "a.md:1", "//- a.md\n" + one);
        row("the counterpart is silent", "a_en.md:1",
            "//- a_en.md\n" + one + "//- a_cn.md\n给链条上油。。\n");
        row("longer markers", "a.md:1", "//- a.md\n<<<<<<<<< a\nOne.\n=========\nTwo.\n>>>>>>>>> b\n");
        row("no labels", "a.rst:1", "//- a.rst\n<<<<<<<\nOne.\n=======\nTwo.\n>>>>>>>\n");
        row("a marker left behind", "a.rst:3", "//- a.rst\nOne.\n\n>>>>>>> topic\n");
        row("an included file", "part.inc:1", "//- a.rst\n.. include:: part.inc\n//- part.inc\n" + one);
        row("a toctree", "docs/index.rst:9",
            "//- docs/conf.py\n\n//- docs/index.rst\nBikes\n=====\n\n.. toctree::\n\n   a\n   b\n\n" +
                conflict("   c", "   d") +
                "//- docs/a.rst\nA\n=\n//- docs/b.rst\nB\n=\n//- docs/c.rst\nC\n=\n");
        const QString page = "//- ride_cn.rst\n.. py:function:: bike.ride()\n\n    骑车。\n";
        row("within a docstring", "bike/__init__.py:4",
            page + "//- bike/__init__.py\ndef ride():\n    '''Ride.\n\n" +
                conflict("    Fast.", "    Slowly.") + "    '''\n");
        const QString around =
            "//- bike/__init__.py\ndef ride():\n" + conflict("    '''Ride.'''", "    '''Go.'''");
        row("around a docstring", "bike/__init__.py:2", page + around);
        row("around a docstring with no page", "bike/__init__.py:2", around);
        row("in real code", "a.md:2", "//- a.md\n```python\n" + conflict("gears = 3", "gears = 5") + "```\n");
        row("across a fence", "a.md:4", "//- a.md\nOn git.\n\n```\n" + conflict("a\n```", "b\n```"));
        row("titles", "", "//- a.rst\nBikes\n<<<<<<<\n\nChain\n=======\n\nLinks\n>>>>>>>\n\nText.\n");
        row("titles with overlines", "",
            "//- a.rst\n<<<<<<<\nBikes\n<<<<<<<\n\nChain\n=======\n\n>>>>>>>\nLinks\n>>>>>>>\n");
        row("a deep quotation", "", "//- a.md\n>>>>>>> Quoted.\n");
        row("a guide in Markdown", "",
            "//- a.md\nA conflict looks like this.\n\n```python\n" + conflict("a", "b") + "```\n");
        row("a guide in reST", "",
            "//- a.rst\nLike this::\n\n  <<<<<<< HEAD\n  a\n  =======\n  b\n  >>>>>>> topic\n");
    }

    void eachIsReportedOnceAndAlone() {
        QFETCH(const QString, places);
        QFETCH(const QString, files);
        QCOMPARE(placesIn(Folder(files)), places);
    }

    void theChoicesKeepWholeVersions_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("results");
        QTest::newRow("plain") << "A\n\n" + conflict("B", "C") + "D\n"
                               << QStringList{"A\n\nB\nD\n", "A\n\nC\nD\n", "A\n\nB\nC\nD\n"};
        QTest::newRow("with the base") << conflict("B\n||||||| base\nOld\n=======\n\nText.\n", "C")
                                       << QStringList{"B\n", "C\n", "B\nC\n"};
        QTest::newRow("underlines like the divider")
            << conflict("Saddles\n=======", "Pedals\n=======")
            << QStringList{"Saddles\n=======\n", "Pedals\n=======\n", "Saddles\n=======\nPedals\n=======\n"};
        QTest::newRow("an empty side, and no last line end")
            << "<<<<<<< HEAD\n=======\nC\n>>>>>>> topic" << QStringList{"", "C", "C"};
        QTest::newRow("either line may divide") << conflict("B\n=======\nC", "D") << QStringList();
    }

    void theChoicesKeepWholeVersions() {
        QFETCH(const QString, text);
        QFETCH(const QStringList, results);
        const Folder folder;
        folder.write("a.rst", text.toUtf8());
        const QList<LocatedProblem> problems = test::problemsIn(folder);
        QCOMPARE(problems.size(), 1);
        QStringList kept;
        for (const Fix& fix : problems.first().problem.fixes) {
            QVERIFY(!fix.isSafe);
            kept.append(withEdits(text, fix.changes["a.rst"]));
        }
        QCOMPARE(kept, results);
    }

    void gitKnowsARealConflictInAGuideToGit() {
        const auto guide = [](const char* command) {
            return "Merge with git.\n\n```\n" + QByteArray(command) + "\n```\n";
        };
        const Folder folder;
        folder.write("a.md", guide("git pull"));
        folder.commitAll();
        folder.write("a.md", guide("git fetch"));
        folder.git({"stash"});
        folder.write("a.md", guide("git merge"));
        folder.commitAll();
        QCOMPARE(test::run("git", {"-C", folder.path(), "stash", "pop"}).status, 1);
        QCOMPARE(placesIn(folder), "a.md:4");
    }

    void suchAPageIsNotFixedApprovedOrExported() {
        const Folder folder(
            "//- diglot.toml\nversion = 1\n//- a_cn.md\n给链条上油。。\n//- b_cn.md\n给轮胎打气。。\n//- a_en.md\n" +
            conflict("Oil the chain.", "Wax the chain."));
        const QByteArray before = folder.read("a_cn.md") + folder.read("a_en.md");
        const auto namesCause = [](const test::Outcome& outcome) {
            return outcome.errors.contains(QRegularExpression("a_en.md.*merge conflict"));
        };
        const test::Outcome fixed = cli({"check", folder.path(), "--fix"});
        QCOMPARE(fixed.status, 1);
        QVERIFY2(namesCause(fixed), qPrintable(fixed.errors));
        QCOMPARE(folder.read("a_cn.md") + folder.read("a_en.md"), before);
        QCOMPARE(folder.read("b_cn.md"), "给轮胎打气。\n");

        const test::Outcome approved =
            cli({"review", "approve", folder.path("a_cn.md"), "--as", "R", "--reason", "Late."});
        QCOMPARE(approved.status, 2);
        QVERIFY2(namesCause(approved), qPrintable(approved.errors));
        QVERIFY(
            cli({"review", "show", folder.path("a_cn.md"), "--format", "json"}).output.contains("\"draft\""));

        for (const char* format : {"html", "source"}) {
            const Folder out;
            const test::Outcome exported =
                cli({"export", folder.path(), "--all", "--to", format, "--out", out.path("out")});
            QVERIFY2(namesCause(exported), qPrintable(exported.errors));
            QVERIFY(out.read("out/manifest.json").contains("b_cn.md"));
            QVERIFY(!out.read("out/manifest.json").contains("a_cn.md"));
        }
    }
};

DIGLOT_SUITE(MergeConflictsTest)
#include "merge_conflicts_test.moc"
