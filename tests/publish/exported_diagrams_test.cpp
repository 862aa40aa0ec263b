#include "render/diagrams.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::cli;
using test::Folder;

class ExportedDiagramsTest : public QObject {
    Q_OBJECT
private slots:
    void onlyAPageWithADiagramLoadsMermaid() {
        const Folder project("//- plain.md\n`<pre data-diagram>`\n\n<pre data-diagram>pie</pre>\n");
        const Folder out;
        const QStringList command{"export", project.path(), "--all", "--out", out.path()};
        QCOMPARE(cli(command).status, 0);
        QVERIFY(!out.has("_static/mermaid.min.js"));
        project.write("drawn.md", "```mermaid\ngraph LR\n  A --> B\n```\n");
        QCOMPARE(cli(command).status, 0);
        QVERIFY(out.read("en/drawn.html").contains("A --&gt; B"));
        QCOMPARE(out.read("en/drawn.html").contains("mermaid.min.js"), !diagramScripts().isEmpty());
        QCOMPARE(out.has("_static/mermaid.min.js"), !diagramScripts().isEmpty());
        QVERIFY(!out.read("en/plain.html").contains("mermaid"));
    }

    void aBookHasItsDiagramsAndIsTheSameEveryTime() {
        // Mermaid names the commits of a graph at random.
        const Folder project(
            "//- a.md\n```mermaid\ngraph LR\n  Boiler --> Turbine\n```\n\n"
            "```mermaid\ngitGraph\n  commit\n  commit\n```\n\n```mermaid\nno diagram\n```\n");
        QStringList texts;
        for (int round = 0; round < 2; ++round) {
            const Folder out;
            const auto outcome = cli({"export", project.path(), "--all", "--to", "pdf", "--out", out.path()});
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
            texts.append(test::run("pdftotext", {out.path("book-en.pdf"), "-"}).output);
        }
        QVERIFY2(texts[0].contains("Turbine") && texts[0].contains("no diagram"), qPrintable(texts[0]));
        QCOMPARE(texts[0].contains("graph LR"), diagramScripts().isEmpty());
        QCOMPARE(texts[1], texts[0]);
    }
};

DIGLOT_SUITE(ExportedDiagramsTest)
#include "exported_diagrams_test.moc"
