#include "page/conflict_notice.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

const QString first = "<<<<<<< HEAD\nOil the chain.\n=======\nWax the chain.\n>>>>>>> topic\n";
const QString second = "<<<<<<< HEAD\nPump the tyres.\n=======\nCheck the tyres.\n>>>>>>> topic\n";

[[nodiscard]] bool barSays(const Writer& writer, const QString& words) {
    const auto* bar = writer.window.tabs().view().pane(English).findChild<ConflictNotice*>();
    return waitUntil([&] {
        return words.isEmpty() ? !bar->isVisible() : bar->isVisible() && bar->text().contains(words);
    });
}

} // namespace

class ConflictBarTest : public QObject {
    Q_OBJECT
private slots:
    void eachChoiceIsOneStepOfUndo() {
        const QString text = first + "\n" + second;
        Writer writer("//- a_en.md\n" + text);
        writer.openAndLoad("a_en.md");
        const auto shown = [&writer] { return writer.editor(English).toPlainText(); };
        for (const auto& [button, kept] : {std::pair("Keep Ours", "Oil the chain.\n"),
                                           {"Keep Theirs", "Wax the chain.\n"},
                                           {"Keep Both", "Oil the chain.\nWax the chain.\n"}}) {
            writer.press("Ctrl+Home");
            QVERIFY(barSays(writer, "2. This one is in a_en.md, at line 1."));
            writer.click(button);
            QVERIFY(barSays(writer, "conflicts: 1."));
            QCOMPARE(shown(), kept + ("\n" + second));
            writer.press("Ctrl+Z");
            QCOMPARE(shown(), text);
        }
        writer.press("Ctrl+End Up Up");
        QVERIFY(barSays(writer, "2. This one is in a_en.md, at line 7."));
        writer.chooseFromPopUp("Alt+Return", "Keep Theirs");
        QVERIFY(barSays(writer, "conflicts: 1."));
        writer.click("Keep Ours");
        QVERIFY(barSays(writer, {}));
        QCOMPARE(shown(), "Oil the chain.\n\nCheck the tyres.\n");
    }

    void aConflictInAnIncludedFileIsResolvedFromThePage() {
        Writer writer("//- a_en.rst\nCare\n====\n\n.. include:: part.inc\n//- part.inc\n" + first);
        writer.openAndLoad("a_en.rst");
        QVERIFY(barSays(writer, "part.inc"));
        writer.click("Keep Theirs");
        QVERIFY(barSays(writer, {}));
        writer.press("Ctrl+Z");
        QVERIFY(barSays(writer, "part.inc"));
    }

    void approvingIsRefusedWithTheCause() {
        Writer writer("//- a_en.md\n" + first);
        writer.openAndLoad("a_en.md");
        writer.willAnswer(QMessageBox::Ok);
        writer.chooseFromMenu("Approve");
        QVERIFY2(writer.lastQuestion.contains("a_en.md:1: The file has a merge conflict"),
                 qPrintable(writer.lastQuestion));
        QVERIFY(!writer.folder.has(".diglot"));
    }
};

DIGLOT_SUITE(ConflictBarTest)
#include "conflict_bar_test.moc"
