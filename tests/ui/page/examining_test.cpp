#include "support/suite.h"
#include "ui/writer.h"
#include "workbench/applying.h"

#include <QTest>

using namespace diglot;
using test::waitUntil;
using test::Writer;

namespace {

/// Asks for the report, and gives all the text that it was made from.
std::shared_ptr<QString> askForText(Writer& writer) {
    const auto text = std::make_shared<QString>();
    whenExamined(writer.window, [text](const PageReport& report) {
        for (const Reading* reading : report.reading.documents())
            *text += reading->text;
    });
    return text;
}

bool arrives(const std::shared_ptr<QString>& text) {
    return waitUntil([&text] { return !text->isEmpty(); });
}

} // namespace

class ExaminingTest : public QObject {
    Q_OBJECT
private slots:
    void typingAfterTheRequestIsExaminedToo() {
        Writer writer("//- a.md\nText.");
        writer.openAndLoad("a.md");
        writer.type("1");
        const auto text = askForText(writer);
        writer.editor(Language::English).applyEdit({{0, 0}, "2"});
        QVERIFY(arrives(text));
        QCOMPARE(*text, "21Text.");
    }

    void aChangeOnDiskThatNobodyAnnouncedIsExaminedFirst() {
        Writer writer("//- a.md\nOld.");
        writer.openAndLoad("a.md");
        QVERIFY(arrives(askForText(writer)));
        writer.folder.write("a.md", "Newer.");
        const auto text = askForText(writer);
        QVERIFY(arrives(text));
        QCOMPARE(*text, "Newer.");
        QCOMPARE(writer.editor(Language::English).toPlainText(), "Newer.");
    }

    void soIsOneInAFileThatIsNotOpen() {
        Writer writer(
            "//- p/__init__.py\n//- p/a.py\ndef f():\n    'One.'\n//- p/b.py\ndef g():\n    'Two.'\n"
            "//- api_cn.rst\n.. py:function:: p.a.f()\n\n   一。\n\n.. py:function:: p.b.g()\n\n   二。\n");
        writer.openAndLoad("api_cn.rst");
        QVERIFY(arrives(askForText(writer)));
        writer.folder.write("p/b.py", "def g():\n    'Second.'\n");
        const auto text = askForText(writer);
        QVERIFY(arrives(text));
        QVERIFY2(text->contains("Second."), qPrintable(*text));
    }

    void aRequestDoesNotPassToAnotherPage() {
        Writer writer("//- a.md\nFirst.\n//- b.md\nSecond.");
        writer.openAndLoad("a.md");
        writer.editor(Language::English).applyEdit({{0, 0}, "The "});
        const auto text = askForText(writer);
        writer.window.tabs().open("b.md");
        QVERIFY(arrives(askForText(writer)));
        QCOMPARE(*text, "");
    }
};

DIGLOT_SUITE(ExaminingTest)
#include "examining_test.moc"
