#include "support/suite.h"
#include "ui/writer.h"

#include <QTest>

using namespace diglot;
using test::Writer;

namespace {

const QString code = "def boil():\n    \"\"\"Boil it.\"\"\"\n\n\ndef pour():\n    'Pour it.'\n";
const QString project = "//- pot/__init__.py\n" + code +
                        "//- docs/boil_cn.rst\n.. py:function:: pot.boil()\n\n   烧水。\n"
                        "//- docs/pour_cn.rst\n.. py:function:: pot.pour()\n\n   倒水。\n";

void typeIn(Writer& writer, const QString& address, const QString& text) {
    writer.open();
    writer.open(address);
    writer.press("Ctrl+Home");
    writer.type(text);
}

QString unsavedCode(const Writer& writer) {
    return *writer.window.workspace()->snapshot().files.text("pot/__init__.py");
}

} // namespace

class DiscardingTest : public QObject {
    Q_OBJECT
private slots:
    void aDocstringsEditGoesWithItsPage_data() {
        QTest::addColumn<QString>("other");
        QTest::newRow("alone") << "";
        QTest::newRow("beside a page of the same file") << "pot/__init__.py::boil";
        QTest::newRow("beside the whole file") << "pot/__init__.py";
    }
    void aDocstringsEditGoesWithItsPage() {
        QFETCH(QString, other);
        Writer writer(project);
        if (!other.isEmpty())
            typeIn(writer, other, "");
        typeIn(writer, "pot/__init__.py::pour", "It's\n\n");
        QVERIFY(unsavedCode(writer) != code);
        writer.willAnswer(QMessageBox::Discard);
        writer.press("Ctrl+W");
        QVERIFY(writer.lastQuestion.contains("pot/__init__.py"));
        QCOMPARE(unsavedCode(writer), code);
        QVERIFY(writer.window.workspace()->modifiedBuffers().isEmpty());
    }

    void anotherPagesEditStays_data() {
        QTest::addColumn<QString>("kept");
        QTest::addColumn<QString>("dropped");
        QTest::addColumn<QString>("saved");
        const QString boiled = QString(code).replace("Boil", "#Boil");
        QTest::newRow("two docstrings") << "pot/__init__.py::boil" << "pot/__init__.py::pour" << boiled;
        QTest::newRow("the code stays") << "pot/__init__.py" << "pot/__init__.py::pour" << '#' + code;
        QTest::newRow("the code goes") << "pot/__init__.py::boil" << "pot/__init__.py" << boiled;
    }
    void anotherPagesEditStays() {
        QFETCH(QString, kept);
        QFETCH(QString, dropped);
        QFETCH(QString, saved);
        Writer writer(project);
        typeIn(writer, kept, "#");
        typeIn(writer, dropped, "gone = 1\n");
        writer.willAnswer(QMessageBox::Discard);
        writer.press("Ctrl+W");
        writer.press("Ctrl+S");
        QCOMPARE(writer.folder.read("pot/__init__.py"), saved.toUtf8());
    }

    void aPageThatEditedNothingClosesWithNoQuestion() {
        Writer writer(project);
        typeIn(writer, "pot/__init__.py::boil", "Do ");
        typeIn(writer, "pot/__init__.py::pour", "");
        writer.willAnswer(QMessageBox::Discard);
        writer.press("Ctrl+W");
        QCOMPARE(writer.lastQuestion, "");
        QCOMPARE(unsavedCode(writer), QString(code).replace("Boil", "Do Boil"));
    }
};

DIGLOT_SUITE(DiscardingTest)
#include "discarding_test.moc"
