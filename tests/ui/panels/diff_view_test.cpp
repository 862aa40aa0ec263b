#include "panels/diff_view.h"
#include "support/suite.h"

#include <QTest>
#include <QTextBlock>

using namespace diglot;

class DiffViewTest : public QObject {
    Q_OBJECT
private slots:
    void theWordsThatChangedStandOut_data() {
        QTest::addColumn<QString>("diff");
        QTest::addColumn<QString>("strong");
        QTest::newRow("two in a line") << "-a red or red lamp\n+a blue or blue lamp" << "red|red|blue|blue";
        QTest::newRow("a run") << "-one cat\n-two cats\n+one dog\n+two dogs\n+three" << "cat|cats|dog|dogs";
        QTest::newRow("spaces") << "-lamp  \n+lamp" << "  ";
        QTest::newRow("no partner") << " a\n+b\n c\n-d" << "";
    }
    void theWordsThatChangedStandOut() {
        QFETCH(const QString, diff);
        DiffView view;
        QCoreApplication::processEvents();
        view.setPlainText(diff);
        QStringList strong;
        for (QTextBlock line = view.document()->begin(); line.isValid(); line = line.next()) {
            const auto ranges = line.layout()->formats();
            for (const auto& range : ranges) {
                if (range.format != ranges.first().format)
                    strong.append(line.text().mid(range.start, range.length));
            }
        }
        QTEST(strong.join('|'), "strong");
    }
};

DIGLOT_SUITE(DiffViewTest)
#include "diff_view_test.moc"
