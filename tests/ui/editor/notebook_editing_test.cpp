#include "support/sample_notebook.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QTest>

using namespace diglot;
using enum Language;
using test::kettleNotebook;

namespace {

struct NotebookWriter : test::Writer {
    explicit NotebookWriter(const QByteArray& bytes = kettleNotebook.toUtf8()) : Writer(QString()) {
        folder.write("a_en.ipynb", bytes);
        open("a_en.ipynb");
    }

    void goAfter(const QString& words) const {
        const Index at = editor(English).source().text().indexOf(words) + words.size();
        editor(English).select({at, at});
    }
    QString saved() {
        press("Ctrl+S");
        return QString::fromUtf8(folder.read("a_en.ipynb"));
    }
};

} // namespace

class NotebookEditingTest : public QObject {
    Q_OBJECT
private slots:
    void typingChangesOnlyItsWords_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray plain = kettleNotebook.toUtf8();
        QTest::newRow("as Jupyter saves it") << plain;
        QTest::newRow("BOM and CR LF")
            << QByteArray("\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n"));
        QTest::newRow("no final newline") << plain.trimmed();
    }
    void typingChangesOnlyItsWords() {
        QFETCH(QByteArray, bytes);
        NotebookWriter writer(bytes);
        writer.goAfter("Then pour it.");
        writer.type("倒水");
        QVERIFY(writer.previewShows(English, "Then pour it.倒水"));
        QVERIFY(writer.previewShows(English, "100 degrees"));
        QVERIFY(writer.previewSatisfies(English, "document.querySelector('img').src.includes('a_en.ipynb')"));
        writer.press("Ctrl+S");
        QCOMPARE(writer.folder.read("a_en.ipynb"), bytes.replace("pour it.", "pour it.倒水"));
    }

    void theCursorStartsInTheFirstCell() {
        NotebookWriter writer;
        writer.type("#");
        QCOMPARE(writer.saved(), QString(kettleNotebook).replace("# Kettle", "## Kettle"));
    }

    void aKeyCannotDamageABorder() {
        NotebookWriter writer;
        const QString text = writer.editor(English).toPlainText();
        writer.goAfter("%% code\n");
        writer.press("Backspace");
        writer.goAfter("%% code");
        writer.type("x");
        writer.goAfter("(\"water\")");
        writer.press("Delete");
        writer.press("Ctrl+Delete");
        writer.press("Ctrl+Home");
        writer.press("Return");
        QCOMPARE(writer.editor(English).toPlainText(), text);
        QCOMPARE(writer.saved(), kettleNotebook);
    }

    void cellsKeepTheirOutputsThroughCommandsAndUndo() {
        NotebookWriter writer;
        writer.goAfter("boil(");
        writer.press("Ctrl+Shift+Down");
        const QString moved = writer.saved();
        QCOMPARE(moved.size(), kettleNotebook.size());
        QVERIFY(moved.indexOf("Then pour") < moved.indexOf("100 degrees"));
        writer.press("Ctrl+Shift+Backspace");
        QVERIFY(!writer.saved().contains("100 degrees"));
        writer.press("Ctrl+Shift+Return");
        writer.type("Enjoy");
        QVERIFY(writer.saved().contains("\"Enjoy\""));
        while (writer.editor(English).document()->isUndoAvailable())
            writer.press("Ctrl+Z");
        QCOMPARE(writer.saved(), kettleNotebook);
        writer.press("Ctrl+Shift+Z");
        QCOMPARE(writer.saved(), moved);
    }

    void aCellIsCutAndPastedWithItsOutputs() {
        NotebookWriter writer;
        writer.goAfter("pour(");
        writer.chooseFromMenu("Select Cell");
        writer.press("Ctrl+X");
        writer.goAfter("# Ket");
        writer.press("Ctrl+V");
        const QString saved = writer.saved();
        QCOMPARE(saved.size(), kettleNotebook.size());
        QVERIFY(saved.indexOf("one cup") < saved.indexOf("100 degrees"));
    }

    void aBrokenNotebookOpensAsPlainText() {
        const QString broken = QString(kettleNotebook).replace("\"title\",", "\"title\"");
        NotebookWriter writer(broken.toUtf8());
        QCOMPARE(writer.editor(English).toPlainText(), broken);
        writer.goAfter("\"title\"");
        writer.press("Ctrl+Shift+Return");
        QCOMPARE(writer.saved(), broken);
        writer.type(",");
        QCOMPARE(writer.saved(), kettleNotebook);
    }
};

DIGLOT_SUITE(NotebookEditingTest)
#include "notebook_editing_test.moc"
