#include "render/diagrams.h"
#include "support/process.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QTcpServer>
#include <QTest>
#include <QWebEngineView>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

const QString drawnCount = "document.querySelectorAll('pre > img.diagram').length";
const QString firstPicture =
    "new DOMParser().parseFromString(decodeURIComponent(document.querySelector('img.diagram').src"
    ".replace(/^.*?,/, '')), 'image/svg+xml')";
const QString labels =
    "Array.from(" + firstPicture + ".querySelectorAll('text'), text => text.textContent).join()";

QString pageWith(const QString& diagram) {
    return "//- a.md\nBefore.\n\n```mermaid\n" + diagram + "\n```\n\nAfter.\n";
}

// Drawing is no patch, and is over when the preview says that its rows have moved.
bool comesTrue(const Writer& writer, const QString& script) {
    QSignalSpy drawings(&writer.preview(English), &PreviewView::resized);
    while (!writer.evaluate(English, script).toBool()) {
        if (!waitUntil([&drawings] { return !drawings.isEmpty(); }))
            return false;
        drawings.clear();
    }
    return true;
}

} // namespace

class DiagramTest : public QObject {
    Q_OBJECT
private slots:
    void init() {
        if (diagramScripts().isEmpty() && QTest::currentTestFunction() != "mermaidIsReadOnlyForADiagram"_L1)
            QSKIP("Diglot was built without Mermaid.");
    }

    void mermaidIsReadOnlyForADiagram() {
        Writer writer(pageWith("graph LR\n  One --> Two") +
                      "//- b.md\n`mermaid`\n\n```text\ngraph LR\n```\n");
        writer.open("b.md");
        QVERIFY(writer.previewShows(English, "graph LR"));
        QCOMPARE(writer.evaluate(English, "typeof mermaid"), "undefined");
        writer.open("a.md");
        QVERIFY(writer.previewShows(English, "One --> Two"));
        if (diagramScripts().isEmpty())
            QVERIFY(writer.evaluate(English, "document.body.innerText").toString().contains("One --> Two"));
        else
            QVERIFY(comesTrue(writer, drawnCount + " === 1"));
    }

    void aDiagramTakesThePlaceOfItsSource_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("files");
        const QString flow = "graph LR\n   A[Start 开始] --> B";
        QTest::newRow("fence") << "a.md" << pageWith(flow);
        QTest::newRow("MyST") << "a.md" << "//- a.md\n```{mermaid}\n" + flow + "\n```\n";
        QTest::newRow("reST") << "a.rst" << "//- a.rst\n.. mermaid::\n   :caption: Flow\n\n   " + flow + '\n';
        QTest::newRow("a file") << "a.rst" << "//- a.rst\n.. mermaid:: a.mmd\n//- a.mmd\n" + flow + '\n';
        QTest::newRow("sequence") << "a.md" << pageWith("sequenceDiagram\n  A->>B: Start 开始");
        QTest::newRow("in a closed panel")
            << "docs/a.md"
            << "//- mkdocs.yml\nsite_name: A\nmarkdown_extensions: [pymdownx.details, pymdownx.superfences]\n"
               "//- docs/a.md\n??? note\n\n    ```mermaid\n    pie\n      \"Start 开始\" : 1\n    ```\n";
    }

    void aDiagramTakesThePlaceOfItsSource() {
        QFETCH(QString, path);
        QFETCH(QString, files);
        Writer writer(files);
        writer.open(path);
        QVERIFY(comesTrue(writer, drawnCount + " === 1"));
        QVERIFY(writer.evaluate(English, labels).toString().contains("Start 开始"));
        QVERIFY(writer.evaluate(English, "document.querySelector('img').naturalHeight").toInt() > 30);
        QVERIFY(!writer.evaluate(English, "document.body.innerText").toString().contains("Start"));
        QCOMPARE(writer.evaluate(English, "document.body.children.length"), 1);
    }

    void itFollowsTypingAndShowsItsSourceWhileItDoesNotParse() {
        Writer writer(pageWith("graph LR\n  One --> Two"));
        writer.open("a.md");
        QVERIFY(comesTrue(writer, drawnCount + " === 1"));
        writer.press("Down Down Down Down End");
        writer.type(" -->");
        QVERIFY(comesTrue(writer, "document.body.innerText.includes('One --> Two -->')"));
        QVERIFY(writer.evaluate(English, "document.querySelector('pre').dataset.failure")
                    .toString()
                    .contains("Parse error"));
        writer.type(" Three");
        QVERIFY(comesTrue(writer, drawnCount + " === 1 && " + labels + ".includes('Three')"));
        QCOMPARE(writer.evaluate(English, "document.querySelectorAll('[data-failure], body > div').length"),
                 0);
    }

    void itIsDrawnAgainInTheOtherTheme() {
        Writer writer(pageWith("graph LR\n  One --> Two"));
        writer.open("a.md");
        const auto pictureIn = [&writer](const QString& theme) {
            writer.chooseFromMenu(theme + " Theme");
            return comesTrue(writer,
                             "!!document.querySelector('[data-diagram=" + theme.toLower() + "] > img')")
                       ? writer.evaluate(English, "document.querySelector('img').src").toString()
                       : QString();
        };
        const QString dark = pictureIn("Dark");
        const QString light = pictureIn("Light");
        QVERIFY(!dark.isEmpty() && !light.isEmpty() && dark != light);
        QCOMPARE(writer.evaluate(English, drawnCount), 1);
    }

    void labelsStayTextWhateverTheDiagramAsksFor() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        Writer writer(pageWith(
            uR"(%%{init: {"securityLevel": "loose", "htmlLabels": true, "flowchart": {"htmlLabels": true}, "themeCSS": "} p { display: none"}}%%
graph LR
  A["<img src='ADDRESS' onerror='document.title=1'> first"] --> B["<script>document.title=2</script> <a href='ADDRESS'>second</a>"]
  click A "javascript:document.title=3")"_s.replace("ADDRESS",
                                                    u"http://127.0.0.1:%1/"_s.arg(server.serverPort()))));
        writer.open("a.md");
        QVERIFY(comesTrue(writer, drawnCount + " === 1"));
        const QString shown = writer.evaluate(English, labels).toString();
        QVERIFY2(shown.contains("first") && shown.contains("second"), qPrintable(shown));
        QCOMPARE(
            writer.evaluate(English, firstPicture + ".querySelectorAll('img, script, foreignObject').length"),
            0);
        QCOMPARE(
            writer.evaluate(English, "document.querySelectorAll('body :is(svg, a, style, script)').length"),
            0);
        QCOMPARE(writer.evaluate(English, "document.title + document.body.innerText").toString().simplified(),
                 "Before. After.");
        QVERIFY(!server.hasPendingConnections());
    }

    void anExportedSiteDrawsFromItsOwnFiles() {
        const test::Folder project(pageWith("graph LR\n  One --> Two\n```\n\n```mermaid\nno diagram"));
        const test::Folder out;
        QCOMPARE(test::cli({"export", project.path(), "--all", "--out", out.path()}).status, 0);
        QWebEngineView view;
        QSignalSpy loads(&view, &QWebEngineView::loadFinished);
        view.load(QUrl::fromLocalFile(out.path("en/a.html")));
        QVERIFY(waitUntil([&loads] { return !loads.isEmpty(); }));
        view.page()->runJavaScript(
            "lastDrawing.then(() => { document.title = ['Drawn', " + labels +
            ", ...Array.from(document.querySelectorAll('pre'), block => block.innerText)].join('|'); }); 0");
        QVERIFY(waitUntil([&view] { return view.title().startsWith("Drawn"); }));
        QCOMPARE(view.title().remove(u','), "Drawn|OneTwo||no diagram");
    }
};

DIGLOT_SUITE(DiagramTest)
#include "diagram_test.moc"
