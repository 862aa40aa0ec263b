#include "bilingual/glossary.h"
#include "bilingual/terms/glossary_table.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using test::Folder;
using Lines = QList<GlossaryTable::Line>;

namespace {

QByteArray afterEditing(const QByteArray& bytes, const std::function<void(Lines&)>& change,
                        const QString& name = "glossary.csv") {
    const Folder folder("//- diglot.toml\n");
    folder.write(name, bytes);
    const Project project = Project::open(folder.path());
    const auto table = GlossaryTable::of(project);
    Lines lines = table ? table->lines() : Lines();
    change(lines);
    const auto edit = table ? table->editTo(lines) : table.failure();
    const auto written = edit ? writeWorkspaceEdit(project.files, *edit) : edit.failure();
    return written ? folder.read(name) : written.failure().message().toUtf8();
}

} // namespace

class GlossaryTableTest : public QObject {
    Q_OBJECT
private slots:
    void anEditChangesOnlyItsCell() {
        const QByteArray file =
            "\xEF\xBB\xBFOur terms\r\nid;中文;English;owner\r\n1; 梯度 ; gradient ;\"Li; Wu\"\r\n\r\n2;\"张量\";tensor;x";
        QCOMPARE(afterEditing(file, [](Lines&) {}), file);
        QCOMPARE(afterEditing(file, [](Lines& lines) { lines[0].cells[1] = "斜率"; }),
                 QByteArray(file).replace("梯度", "斜率"));
        QCOMPARE(afterEditing(file, [](Lines& lines) { lines[1].cells[1] = "张"; }),
                 QByteArray(file).replace("张量", "张"));
        QCOMPARE(afterEditing(file, [](Lines& lines) { lines[1].cells[0] = "a; \"b\""; }),
                 QByteArray(file).replace("tensor", "\"a; \"\"b\"\"\""));
        QCOMPARE(afterEditing(file, [](Lines& lines) { lines.append(GlossaryTable::Line{{"layer", "层"}}); }),
                 file + "\r\n;层;layer;");
        QCOMPARE(afterEditing(file, [](Lines& lines) { lines.removeFirst(); }),
                 QByteArray(file).replace("1; 梯度 ; gradient ;\"Li; Wu\"\r\n", ""));
    }

    void aColumnThatTheFileLacksIsAddedWhenItIsNeeded() {
        QCOMPARE(afterEditing("english,chinese\ngate,门\nqubit,量子比特\n",
                              [](Lines& lines) { lines[1].cells[3] = "Not a bit"; }),
                 "english,chinese,note\ngate,门\nqubit,量子比特,Not a bit\n");
        QCOMPARE(afterEditing(
                     "门\tgate\n", [](Lines& lines) { lines[0].cells[3] = "Logic"; }, "glossary.tsv"),
                 "门\tgate\t\tLogic\n");
    }

    void whatWouldBeMisreadIsRefused() {
        QVERIFY(afterEditing("gate,门\n", [](Lines& lines) {
                    lines[0].cells = {"门", "gate"};
                }).contains("would not be read back"));
    }

    void theFirstTermMakesTheFileAndALaterOneJoinsItsLine() {
        const Folder folder("//- diglot.toml\n");
        const Project project = Project::open(folder.path());
        for (const GlossaryTable::Cells& term :
             {GlossaryTable::Cells{"gate", "门"}, GlossaryTable::Cells{"Gate", "门|逻辑门", "闸"}})
            QVERIFY(writeWorkspaceEdit(project.files, *GlossaryTable::of(project)->editToAdd(term)));
        QCOMPARE(folder.read(".diglot/glossary.csv"), "english,chinese,avoid,note\ngate,门|逻辑门,闸,\n");
        QCOMPARE(Glossary::of(project)->terms.first().chinese, QStringList({"门", "逻辑门"}));
    }

    void anyEditsAreReadBackAsTheyWereMade() {
        QRandomGenerator random(19);
        const QStringList values{"word", "词", "a, b", "say \"x\"", "two\nlines", "\"", ";", "tab\there", ""};
        const Folder folder("//- diglot.toml\n//- glossary.csv\nchinese,english\n门,gate\n");
        const Project project = Project::open(folder.path());
        const auto cellsOf = [](const Lines& lines) {
            QStringList cells;
            for (const GlossaryTable::Line& line : lines)
                cells += QStringList(line.cells.begin(), line.cells.end());
            return cells;
        };
        for (int round = 0; round < 150; ++round) {
            const auto table = GlossaryTable::of(project);
            Lines lines = table->lines();
            if (random.bounded(4) == 0 && lines.size() > 1)
                lines.removeAt(random.bounded(lines.size()));
            if (random.bounded(3) == 0)
                lines.append(GlossaryTable::Line{{u"term %1"_s.arg(round)}});
            lines[random.bounded(lines.size())].cells[random.bounded(1, 4)] =
                values[random.bounded(values.size())];
            const auto edit = table->editTo(lines);
            QVERIFY2(edit, folder.read("glossary.csv").constData());
            QVERIFY(writeWorkspaceEdit(project.files, *edit));
            QCOMPARE(cellsOf(GlossaryTable::of(project)->lines()), cellsOf(lines));
        }
    }
};

DIGLOT_SUITE(GlossaryTableTest)
#include "glossary_table_test.moc"
