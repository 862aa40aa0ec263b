#include "assist/editing/table_typing.h"
#include "support/suite.h"
#include "text/changes.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;

namespace {

// With nothing to type, it deletes the character before the cursor.
QString afterTyping(const QString& text, Index cursor, const QString& input) {
    QString typed = text;
    Edit{{cursor - (input.isEmpty() ? 1 : 0), cursor}, input}.applyTo(typed);
    return withEdits(typed, bordersAfterTyping({{"a.rst", text}, {cursor, cursor}}, typed));
}

} // namespace

class TableTypingTest : public QObject {
    Q_OBJECT
private slots:
    void theBordersFollow_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("after");
        QTest::newRow("padding gives way") << "+-----+---+\n| a¦   | b |\n+-----+---+\n"
                                           << "灯" << "+-----+---+\n| a灯 | b |\n+-----+---+\n";
        QTest::newRow("the column widens") << "+---+---+\n| h | i |\n+===+===+\n| a | b¦ |\n+---+---+\n"
                                           << "c"
                                           << "+---+----+\n| h | i  |\n+===+====+\n| a | bc |\n+---+----+\n";
        QTest::newRow("deleting pads") << "+----+\n| ab¦ |\n+----+\n" << "" << "+----+\n| a  |\n+----+\n";
        QTest::newRow("a border is deleted") << "+---+---+\n| a |¦ b |\n+---+---+\n"
                                             << "" << "+---+---+\n| a  b |\n+---+---+\n";
        QTest::newRow("simple") << "== ==\nab¦ c\nd  e\nf\n== ==\n"
                                << "x" << "=== ==\nabx c\nd   e\nf\n=== ==\n";
        QTest::newRow("the last of a simple one") << "== ==\nab cd¦\n== ==\n"
                                                  << "x" << "== ==\nab cdx\n== ==\n";
        QTest::newRow("code") << "::\n\n  +---+\n  | a¦ |\n  +---+\n"
                              << "b" << "::\n\n  +---+\n  | ab |\n  +---+\n";
        QTest::newRow("a span") << "+---+---+\n| a¦ | b |\n+---+---+\n| wide  |\n+-------+\n"
                                << "x"
                                << "+---+---+\n| ax | b |\n+---+---+\n| wide  |\n+-------+\n";
    }
    void theBordersFollow() {
        QFETCH(QString, before);
        QFETCH(const QString, input);
        const Index cursor = before.indexOf(u'¦');
        QTEST(afterTyping(before.remove(u'¦'), cursor, input), "after");
    }

    void aTableStaysATableWhateverIsTypedInItsCells() {
        QRandomGenerator random(7);
        for (QString text : {u"- Item\n\n  +---+---+\n  | A | B |\n  +===+===+\n  | C | D |\n  +---+---+\n"_s,
                             u"= = =\nA B E\n= = =\nC D F\n= = =\n"_s}) {
            for (int step = 0; step < 200; ++step) {
                const Index cursor = text.indexOf(QChar('A' + random.bounded(4))) + 1;
                const QString input = QStringList{"x", "灯", "y z", "𠀀"}[random.bounded(4)];
                const QString wanted = QString(text).insert(cursor, input);
                text = afterTyping(text, cursor, input);
                const QRegularExpression drawing("[ =-]");
                QCOMPARE(QString(text).remove(drawing), QString(wanted).remove(drawing));
                QVERIFY2(isInRuledCell({{"a.rst", text}, {text.indexOf(u'A'), text.indexOf(u'A')}}),
                         qPrintable(text));
            }
        }
    }
};

DIGLOT_SUITE(TableTypingTest)
#include "table_typing_test.moc"
