#include "support/suite.h"
#include "ui/writer.h"

#include <QRandomGenerator>
#include <QTcpServer>
#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

QString longPage() {
    QString text = "//- a.rst\n";
    for (int number = 0; number < 150; ++number)
        text += QString("Paragraph %1 has\n*two* lines, of which this is last.\n\n").arg(number);
    return text;
}

// The web view gives input to a child of its own.
QWidget* surfaceOf(const PreviewView& preview) {
    return preview.focusProxy()->focusProxy();
}

QPoint pointOf(const Writer& writer, const QString& element) {
    const QVariantList point = writer
                                   .evaluate(English, "(box => [box.left + 1, box.top + box.height / 2])(" +
                                                          element + ".getBoundingClientRect())")
                                   .toList();
    return {point.value(0).toInt(), point.value(1).toInt()};
}

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT
private slots:
    void formulasAndImagesShow() {
        Writer writer;
        writer.open("docs/guide_cn.md");
        QVERIFY(writer.previewSatisfies(Chinese, "document.querySelector('.math .katex') !== null"));
        QVERIFY(waitUntil(
            [&] { return writer.evaluate(Chinese, "document.querySelector('img').naturalWidth") == 20; }));
    }

    void typingReplacesOneBlockAndDoesNotMoveThePage() {
        Writer writer(longPage());
        writer.open("a.rst");
        QVERIFY(writer.previewShows(English, "Paragraph 149"));
        writer.press("PgDown PgDown");
        while (!writer.editor(English).textCursor().block().text().startsWith("Paragraph"))
            writer.press("Down");
        const QVariant position = writer.evaluate(
            English, "globalThis.before = new Set(document.querySelectorAll('.block')); scrollY");
        QVERIFY(position.toInt() > 0);
        writer.press("End");
        writer.type("new");
        QVERIFY(writer.previewShows(English, "new"));
        QCOMPARE(writer.evaluate(
                     English,
                     "[...document.querySelectorAll('.block')].filter(block => !before.has(block)).length"),
                 1);
        QCOMPARE(writer.evaluate(English, "scrollY"), position);
    }

    void aPatchedPreviewEqualsAFreshOne() {
        Writer writer(
            "//- a.rst\nTitle\n=====\n\nSame\n\nSame\n\n- a :math:`x`\n- b\n\n.. note:: Same\n\nSame\n");
        writer.open("a.rst");
        QRandomGenerator random(5);
        DocumentEditor& editor = writer.editor(English);
        const QString script = "document.querySelector('main').innerHTML";
        for (int round = 0; round < 60; ++round) {
            const QString text = editor.source().text();
            const Index at = random.bounded(text.size());
            editor.applyEdit({{at, std::min(at + random.bounded(4), text.size())},
                              text.mid(random.bounded(text.size()), random.bounded(14)) + "\n"});
            QVERIFY(writer.previewSatisfies(English, "typeof preview === 'object'") &&
                    waitUntil([&] { return editor.source().isAnalysed(); }));
            const QVariant patched = writer.evaluate(English, script);
            writer.preview(English).present({}, English);
            writer.preview(English).present({editor.source().text(), editor.source().analysis().blocks},
                                            English);
            QCOMPARE(writer.evaluate(English, script), patched);
        }
    }

    void scrollingFollowsBothWays() {
        Writer writer(longPage());
        writer.open("a.rst");
        QVERIFY(writer.previewShows(English, "Paragraph 149"));
        writer.editor(English).scrollToOffset(
            writer.editor(English).source().text().indexOf("Paragraph 90 "));
        QCOMPARE(writer.evaluate(English, "document.elementFromPoint(60, 8).textContent.slice(0, 12)"),
                 "Paragraph 90");
        writer.evaluate(English, "preview.showAnchor(document.querySelectorAll('p')[30].id = 'there')");
        QVERIFY(waitUntil([&] {
            return writer.editor(English).topOffset() ==
                   writer.editor(English).source().text().indexOf("Paragraph 30 ");
        }));
    }

    void aClickPutsTheCursorOnThatLine() {
        Writer writer(longPage());
        writer.open("a.rst");
        QVERIFY(writer.previewShows(English, "Paragraph 149"));
        QTest::mouseClick(surfaceOf(writer.preview(English)), Qt::LeftButton, {},
                          pointOf(writer, "document.querySelectorAll('em')[3]"));
        QVERIFY(waitUntil([&] { return writer.editor(English).textCursor().blockNumber() == 10; }));
        QVERIFY(writer.editor(English).hasFocus());
    }

    void movingTheFocusDoesNotScrollToALink() {
        Writer writer(longPage() + "https://example.org/");
        writer.open("a.rst");
        QVERIFY(writer.previewShows(English, "Paragraph 149"));
        writer.press("Ctrl+F Esc");
        QCOMPARE(writer.evaluate(English, "[scrollY, document.activeElement.tagName].join()"), "0,BODY");
        QVERIFY(!(surfaceOf(writer.preview(English))->focusPolicy() & Qt::TabFocus));
    }

    void aLinkOpensItsPage() {
        Writer writer("//- a.md\n[Go](sub/b%20c.rst)\n//- sub/b c.rst\nArrived.");
        writer.open("a.md");
        QVERIFY(writer.previewShows(English, "Go"));
        QTest::mouseClick(surfaceOf(writer.preview(English)), Qt::LeftButton, {},
                          pointOf(writer, "document.querySelector('a')"));
        QVERIFY(writer.previewShows(English, "Arrived."));
    }

    void bothLanguagesShowTheSameTab() {
        const QString tabs = "=== \"A\"\n\n    `one`\n\n=== \"B\"\n\n    `two`\n";
        Writer writer("//- mkdocs.yml\nmarkdown_extensions: [pymdownx.tabbed]\n//- docs/a_cn.md\n# 台灯\n\n" +
                      tabs + "//- docs/a_en.md\n# Lamp\n\n" + QString("A long text. ").repeated(30) + "\n\n" +
                      tabs);
        writer.openAndLoad("docs/a_cn.md");
        const auto holds = [&writer](const QString& script) {
            return waitUntil([&] { return writer.evaluate(Chinese, script).toBool(); });
        };
        QVERIFY(holds("document.querySelector('[style*=margin-top]') !== null"));
        QVERIFY(holds("!document.body.innerText.includes('two')"));
        writer.evaluate(English, "document.querySelectorAll('.tabs input')[1].click()");
        QVERIFY(holds("document.body.innerText.includes('two')"));
    }

    void aLevelledPreviewMayBecomeEmpty() {
        Writer writer("//- a_cn.md\n# 台灯\n\n用 `E27`。\n\n## 灯泡\n//- a_en.md\n# Lamp\n\nUse `E27`" +
                      QString(" and a lamp").repeated(40) + ".\n\n## Bulb\n//- b_en.md\nAlone.\n");
        writer.openAndLoad("a_cn.md");
        const auto holds = [&writer](const QString& script) {
            return waitUntil([&] { return writer.evaluate(Chinese, script).toBool(); });
        };
        QVERIFY(holds("document.querySelector('[style*=margin-top]') !== null"));
        const QSignalSpy restarts(&writer.preview(Chinese), &PreviewView::restarted);
        writer.open("b_en.md");
        QVERIFY(writer.previewShows(English, "Alone."));
        QVERIFY(holds("document.querySelector('main').children.length === 0"));
        QCOMPARE(writer.evaluate(Chinese, "preview.spread([], 0); 'done'").toString(), "done");
        QVERIFY(restarts.isEmpty());
        QVERIFY(!writer.preview(Chinese).findChild<QLabel*>("previewFailure")->isVisible());
    }

    void anExceptionIsShownAndThePreviewRecovers_data() {
        QTest::addColumn<QString>("fault");
        QTest::newRow("in a patch") << "document.adoptNode = () => { throw new Error('planted'); }";
        QTest::newRow("in a click")
            << "document.caretRangeFromPoint = () => { throw new Error('planted'); }; document.querySelector('p').click()";
    }
    void anExceptionIsShownAndThePreviewRecovers() {
        QFETCH(QString, fault);
        Writer writer("//- a.md\nText.");
        writer.open("a.md");
        QVERIFY(writer.previewShows(English, "Text."));
        const auto* notice = writer.preview(English).findChild<QLabel*>("previewFailure");
        QSignalSpy restarts(&writer.preview(English), &PreviewView::restarted);
        writer.evaluate(English, fault);
        if (fault.contains("adoptNode"))
            writer.editor(English).applyEdit({{0, 0}, "New "});
        QVERIFY(waitUntil([&] { return !restarts.isEmpty(); }));
        QVERIFY(writer.previewShows(English, writer.editor(English).toPlainText()));
        QVERIFY(notice->isVisible() && notice->text().contains("planted"));
        writer.editor(English).applyEdit({{0, 0}, "More "});
        QVERIFY(writer.previewShows(English, "More "));
        QVERIFY(!notice->isVisible());
    }

    void aPageThatAlwaysFailsWaitsForTheNextEdit() {
        Writer writer("//- a.md\nText.");
        writer.openAndLoad("a.md");
        QVERIFY(writer.previewShows(English, "Text."));
        PreviewView& preview = writer.preview(English);
        const auto* notice = preview.findChild<QLabel*>("previewFailure");
        // No other text arrives while the editor's document is hidden, and a block must be an element.
        writer.editor(English).source().hide();
        preview.present({"bad", {HtmlBlock{"no element"}}}, English);
        QVERIFY(waitUntil([&] { return notice->text().contains("Your next edit"); }));
        writer.editor(English).applyEdit({{0, 0}, "Good "});
        writer.editor(English).source().show(English);
        QVERIFY(waitUntil([&] { return !notice->isVisible(); }));
        QVERIFY(writer.previewShows(English, "Good Text."));
    }

    void noScriptRunsAndNothingIsFetched() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString url = "http://127.0.0.1:" + QString::number(server.serverPort());
        const QString attack =
            "<script>document.title='ran'</script><img src=x onerror=\"document.title='ran'\"><img src=" +
            url + "/a.png>";
        Writer writer("//- a.md\n" + attack + "<link rel=preconnect href=" + url + ">\n\n![](" + url +
                      "/b.png) End");
        writer.open("a.md");
        QVERIFY(writer.previewShows(English, "End"));
        // Even what the sanitizer might miss is stopped by the page's policy.
        // It goes beside the blocks, where a later patch leaves it alone.
        writer.evaluate(English, "document.body.insertAdjacentHTML('beforeend', `" + attack + "`)");
        QVERIFY(waitUntil([&] {
            return writer
                .evaluate(
                    English,
                    "document.images.length === 2 && [...document.images].every(image => image.complete)")
                .toBool();
        }));
        QCOMPARE(writer.evaluate(English, "document.title"), "");
        QVERIFY(!server.hasPendingConnections());
    }
};

DIGLOT_SUITE(PreviewTest)
#include "preview_test.moc"
