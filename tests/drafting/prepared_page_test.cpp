#include "drafting/drafted_folder.h"
#include "drafting/prepared_page.h"
#include "project/unfinished_marks.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;

class PreparedPageTest : public QObject {
    Q_OBJECT
private slots:
    // In a section, the Chinese lacks what stands in «», and has a translation for each of the other blocks.
    void manyCopiesStandWhereTheirOriginalsDo_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("section");
        const QString kept = "Words `a№` and `b№`.\n\n", literal = "Words ``a№`` and ``b№``.\n\n";
        QTest::newRow("paragraphs") << "md" << kept + "«New words `c№`.\n\nNew words `d№`.\n\n»";
        QTest::newRow("the same paragraph twice") << "md" << kept + "«New words.\n\nNew words.\n\n»";
        QTest::newRow("a paragraph that touches a heading")
            << "md" << "## Words `a№`\n«\nNew words `c№`.\n\nNew words `d№`.\n\n»### Words `b№`\n\n";
        QTest::newRow("sections") << "md"
                                  << kept + "«## New words №\n\n### New words `c№`\n\nNew words `d№`.\n\n»";
        QTest::newRow("items") << "md"
                               << kept +
                                      "- Words `c№`\n- Words `d№`\n«- New words `e№`\n- New words `f№`\n»\n";
        QTest::newRow("a first inner item")
            << "md" << kept + "- Words `c№`\n«  - New words `e№`\n»  - Words `d№` `f№`\n\n";
        QTest::newRow("numbered items")
            << "md" << kept + "1. Words `c№`\n2. Words `d№`\n«3. New words `e№`\n4. New words `f№`\n»\n";
        QTest::newRow("rows")
            << "md"
            << kept + "| Words `c№` |\n|---|\n| Words `d№` |\n«| New words `e№` |\n| New words `f№` |\n»\n";
        QTest::newRow("reST") << "rst"
                              << literal + "«New words ``c№``.\n\n- New words ``d№``\n- New words ``e№``\n\n"
                                           ".. note:: New words ``f№``.\n\n»";
    }
    void manyCopiesStandWhereTheirOriginalsDo() {
        QFETCH(QString, ending);
        QFETCH(QString, section);
        QString whole;
        for (int number = 100; number < 200; ++number)
            whole += QString(section).replace(u'№', QString::number(number));
        whole += "Words `end`.\n";
        const QString english = QString(whole).remove(u'«').remove(u'»');
        const QString chinese =
            whole.remove(QRegularExpression("«[^»]*»")).replace("Words", "文字").replace(" and ", " 和 ");
        const test::Folder folder;
        folder.write("a_en." + ending, english.toUtf8());
        folder.write("a_cn." + ending, chinese.toUtf8());
        const Project project = test::projectForDrafts(folder);
        auto prepared = PreparedPage::of(project, project.pages.all.first());
        QSet<Index> all;
        while (all.size() < prepared->work.blocks.size())
            all.insert(all.size());
        const QList<Opening> openings = prepared->open(all);

        const QString mark = untranslatedMark(Language::Chinese) + u' ';
        QCOMPARE(prepared->failures.size(), 0);
        QCOMPARE(
            prepared->reading.files.chinese.text,
            QString(english).replace("Words", "文字").replace(" and ", " 和 ").replace("New", mark + "New"));
        QCOMPARE(openings.size(), english.count("New"));
        for (const Opening& opening : openings)
            QVERIFY(opening.slot.source.startsWith("New words"));
    }
};

DIGLOT_SUITE(PreparedPageTest)
#include "prepared_page_test.moc"
