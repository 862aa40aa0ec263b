#include "checks/changes/change_reach.h"
#include "checks/changes/mentions.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

// Nearly every line of these is something that another page needs.
const char* const sphinxManual = R"(
//- docs/conf.py
extensions = ['myst_parser']
//- docs/index.rst
Home
====

.. toctree::

    lamps
    wires
    fuses
    plugs
    far/index
//- docs/lamps.rst
.. _Lamp Care:

Lamps
=====

See :ref:`wire-colours` and :doc:`fuses`.

.. image:: 灯泡.svg

.. include:: shared.txt
//- docs/wires.rst
.. _wire-colours:

Wires
=====

See :ref:`lamp care`, :ref:`earthing` and :doc:`far/index`.
//- docs/shared.txt
.. _earthing:

Earthing
--------
//- docs/fuses.md
# Fuses

## Blown fuses

<a id="ratings"></a>

[Plugs](plugs.md#three-pins) and ![a bulb](%E7%81%AF%E6%B3%A1.svg).
//- docs/plugs.md
# Plugs

## Three pins

[Blown](fuses.md#blown-fuses) and [ratings](fuses.md#ratings).
//- docs/far/index.rst
Far
===

.. toctree::

    alone
//- docs/far/alone.rst
Alone
=====

It has an old mistake: :ref:`nowhere`.
//- docs/灯泡.svg
<svg/>
)";

const char* const markdownManual = R"(
//- mkdocs.yml
site_name: Lamps
plugins:
  - i18n:
      languages: [{locale: en, default: true}, {locale: zh}]
//- docs/index.md
# Home

## Welcome

[Wires](wires.md#colours) and [fuses](/fuses/).
//- docs/wires.md
# Wires

## Colours

[Home](/#welcome) and [plugs](parts/#three-pins).
//- docs/wires.zh.md
# 电线

## 颜色

[保险丝](/fuses/)和[插头](parts/index.md)。
//- docs/fuses.md
# Fuses

[颜色](/zh/wires/#颜色) and ![a bulb](bulb.svg).
//- docs/parts/index.md
# Parts

## Three pins
//- docs/parts/screws.md
# Screws

[Up](../#three-pins) and [an old mistake](nowhere.md).
//- docs/bulb.svg
<svg/>
)";

QString newProblems(const Folder& folder, const QStringList& options) {
    const test::Outcome outcome = test::cli(QStringList{"check", folder.path()} + options);
    return outcome.output + QString::number(outcome.status);
}

QString anyOf(const QStringList& choices, QRandomGenerator& random) {
    return choices[random.bounded(choices.size())];
}

void changeSomething(const Folder& folder, const QString& path, QRandomGenerator& random) {
    const QString ending = u'.' + path.section(u'.', -1);
    QStringList lines = QString::fromUtf8(folder.read(path)).split(u'\n');
    switch (random.bounded(7)) {
    case 0:
        folder.git({"rm", path});
        return;
    case 1:
        folder.git({"mv", path, "docs/moved" + ending});
        return;
    case 2:
        return folder.write(path.chopped(ending.size()) + "_copy" + ending, folder.read(path));
    case 3:
        return folder.write("docs/fuses.zh.md", "# 保险丝\n");
    default:
        lines.removeOne(anyOf(lines.filter(QRegularExpression(R"(\w)")), random));
        folder.write(path, lines.join(u'\n').toUtf8());
    }
}

QStringList pagesReached(const Folder& folder, const QString& path, const QByteArray& text) {
    const auto present = [&folder] {
        const Project project = Project::open(folder.path()).scanned();
        return CheckedVersion{project, CheckSetup::of(project), project.pages.all};
    };
    CheckedVersion before = present();
    before.project.files.setSnapshot({{path, folder.read(path)}});
    folder.write(path, text);
    CheckedVersion after = present();
    narrowToChange(before, after, {path});
    QStringList keys;
    std::ranges::transform(after.pages, std::back_inserter(keys), &Page::key);
    return keys;
}

} // namespace

class StagedTest : public QObject {
    Q_OBJECT
private slots:
    void itFindsWhatCheckingEveryPageFinds_data() {
        QTest::addColumn<QString>("manual");
        QTest::newRow("Sphinx") << sphinxManual;
        QTest::newRow("MkDocs") << markdownManual;
    }
    void itFindsWhatCheckingEveryPageFinds() {
        QFETCH(const QString, manual);
        const Folder folder(manual);
        folder.commitAll();
        const QStringList paths = folder.git({"ls-files", "-z", "docs"}).split(QChar(0), Qt::SkipEmptyParts);
        QRandomGenerator random(21);
        int brokenElsewhere = 0;
        for (int round = 0; round < std::max(qEnvironmentVariableIntValue("DIGLOT_ROUNDS"), 50); ++round) {
            const QString path = anyOf(paths, random);
            changeSomething(folder, path, random);
            folder.git({"add", "-A"});
            const QString whole = newProblems(folder, {"--since", "HEAD"});
            const QString staged = newProblems(folder, {"--staged"});
            QVERIFY2(staged == whole, qUtf8Printable(folder.git({"diff", "HEAD"}) + staged + "\n\n" + whole));
            brokenElsewhere += int(whole.size() > 1 && !whole.startsWith(path));
            folder.git({"reset", "--hard"});
        }
        QCOMPARE_GE(brokenElsewhere, 12);
    }

    void onlyThePagesThatAChangeCanReachAreRead() {
        const Folder folder(sphinxManual);
        const QByteArray wires = folder.read("docs/wires.rst");
        QCOMPARE(pagesReached(folder, "docs/wires.rst", wires + "\nMore\n----\n"),
                 QStringList{"docs/wires.rst"});
        QCOMPARE(pagesReached(folder, "docs/wires.rst", wires.mid(wires.indexOf("Wires"))),
                 QStringList({"docs/lamps.rst", "docs/wires.rst"}));
        QCOMPARE(pagesReached(folder, "docs/灯泡.svg", "<svg></svg>"), QStringList());
        QCOMPARE(pagesReached(folder, "docs/conf.py", "").size(), 7);
    }

    void anOldProblemDoesNotStopACommit() {
        const Folder folder(sphinxManual);
        folder.write("docs/unreadable.rst", "caf\xE9 au lait");
        folder.commitAll();
        folder.write("docs/far/alone.rst", folder.read("docs/far/alone.rst") + "\nMore.\n");
        folder.git({"add", "-A"});
        QCOMPARE(newProblems(folder, {"--staged"}), "0");
        folder.write("docs/wires.rst", "caf\xE9 au lait");
        folder.git({"add", "-A"});
        QVERIFY(newProblems(folder, {"--staged"}).endsWith(u'2'));
    }

    void asAHookItSeesWhatEachKindOfCommitHolds_data() {
        QTest::addColumn<QStringList>("chosen");
        QTest::addColumn<bool>("isStopped");
        QTest::newRow("the index") << QStringList() << false;
        QTest::newRow("all") << QStringList{"-a"} << true;
        QTest::newRow("the broken page") << QStringList{"docs/wires.rst"} << true;
        QTest::newRow("the other page") << QStringList{"docs/plugs.md"} << false;
    }
    void asAHookItSeesWhatEachKindOfCommitHolds() {
        QFETCH(const QStringList, chosen);
        QFETCH(const bool, isStopped);
        const Folder folder(sphinxManual);
        folder.commitAll();
        const QString hook = ".git/hooks/pre-commit";
        folder.write(hook, "#!/bin/sh\nexec '" + QCoreApplication::applicationDirPath().toUtf8() +
                               "/diglot-cli' check --staged\n");
        QVERIFY(QFile::setPermissions(folder.path(hook), QFile::ReadOwner | QFile::ExeOwner));
        folder.write("docs/plugs.md", folder.read("docs/plugs.md") + "\nMore.\n");
        folder.git({"add", "docs/plugs.md"});
        folder.write("docs/wires.rst", folder.read("docs/wires.rst") + "\nSee :doc:`gone`.\n");
        const test::Outcome commit =
            test::run("git", QStringList{"-C", folder.path(), "commit", "-m", "Edit"} + chosen);
        QCOMPARE(commit.status != 0, isStopped);
        QCOMPARE(commit.errors.contains("[broken-reference]"), isStopped);
    }

    void aNameIsFoundHoweverItIsSpelled() {
        Mentions mentions;
        mentions.add("Quick_Start");
        mentions.add("灯泡");
        QVERIFY(mentions.areIn("50% off: [go](../quick%20start.md#top)"));
        QVERIFY(mentions.areIn(":ref:`QUICK\n  start`"));
        QVERIFY(mentions.areIn("100%](%E7%81%AF%E6%B3%A1"));
        QVERIFY(!mentions.areIn("quickstart, quick starter, 电灯泡 %"));
    }
};

DIGLOT_SUITE(StagedTest)
#include "staged_test.moc"
