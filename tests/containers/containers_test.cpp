#include "containers/containers.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;

namespace {

const QString module = R"("""The kettle."""
def boil():
    """Boil it.

    Twice.
    """
class Lid:
    def open(self):
        r'''Lift \it.'''
    def shut(self):
        pass
)";

} // namespace

class ContainersTest : public QObject {
    Q_OBJECT
private slots:
    void twoColonsDivideOnlyAfterAFileWithParts() {
        QCOMPARE(documentNamed("a/b.py::C.m"), DocumentId("a/b.py", "C.m"));
        QCOMPARE(documentNamed("a/b.pyi::"), DocumentId("a/b.pyi", ""));
        QCOMPARE(documentNamed("std::vector.rst"), DocumentId("std::vector.rst"));
        QCOMPARE_NE(documentNamed("b.py::"), documentNamed("b.py"));
    }

    void aFileListsTheDocumentsThatHaveText() {
        QCOMPARE(documentsInside("k.py", module),
                 (QList<DocumentId>{{"k.py", ""}, {"k.py", "boil"}, {"k.py", "Lid.open"}}));
        QVERIFY(documentsInside("k.rst", module).isEmpty());
    }

    void aMissingPartIsAFailureThatNamesIt() {
        const auto opened = openContained({"k.py", "pour"}, module);
        QVERIFY(!opened);
        QVERIFY(opened.failure().message().contains("pour"));
    }

    void editsOfSeveralPartsBecomeEditsOfTheirFile() {
        const auto edits = editsOfFile(module, {{DocumentId("k.py", "boil"), {{{0, 4}, "Heat"}}},
                                                {DocumentId("k.py", "Lid.open"), {{{0, 4}, "Raise"}}}});
        QVERIFY(edits);
        QString file = module;
        const QList<Edit> ordered = inOrder(*edits);
        for (auto edit = ordered.rbegin(); edit != ordered.rend(); ++edit)
            edit->applyTo(file);
        QCOMPARE(file, QString(module).replace("Boil", "Heat").replace("Lift", "Raise"));
    }

    void anEditedDocumentReadsBackFromItsFile() {
        QRandomGenerator random(7);
        const QStringList pieces{"a", "壶", "\"x", "'x", "\\x", "x\nx"};
        for (const DocumentId& id : documentsInside("k.py", module) + QList<DocumentId>{"k.py"}) {
            QString file = module;
            const auto opened = openContained(id, file);
            QVERIFY(opened);
            for (int round = 0; round < 30; ++round) {
                const Index at = random.bounded(1, 4);
                (*opened)->replace({{at, at}, pieces[random.bounded(pieces.size())]}).applyTo(file);
                const auto again = openContained(id, file);
                QVERIFY2(again, qPrintable(file));
                QCOMPARE((*again)->text(), (*opened)->text());
            }
        }
    }
};

DIGLOT_SUITE(ContainersTest)
#include "containers_test.moc"
