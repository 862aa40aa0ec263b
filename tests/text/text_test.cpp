#include "support/suite.h"
#include "text/characters.h"
#include "text/document_id.h"
#include "text/edit.h"
#include "text/line_index.h"
#include "text/mapped_text.h"
#include "text/paths.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;

class TextTest : public QObject {
    Q_OBJECT
private slots:
    void differenceIsMinimal() {
        QCOMPARE(difference(u"one two three", u"one 2 three"), (Edit{{4, 7}, "2"}));
    }

    void differenceRebuildsAnyTextFromWholeCharacters() {
        QRandomGenerator random(1);
        const QStringList letters{"a", "\n", "中", "😀", "😁"};
        const auto someText = [&] {
            QString text;
            for (int left = random.bounded(6); left > 0; --left)
                text += letters[random.bounded(letters.size())];
            return text;
        };
        for (int round = 0; round < 2000; ++round) {
            QString text = someText();
            const QString wanted = someText();
            const Edit edit = difference(text, wanted);
            QVERIFY(edit.text.isValidUtf16());
            edit.applyTo(text);
            QCOMPARE(text, wanted);
        }
    }

    void linesAndOffsetsConvert() {
        const LineIndex lines(u"ab\n\ncd");
        QCOMPARE(lines.count(), 3);
        QCOMPARE(lines.lineOf(2), 0);
        QCOMPARE(lines.lineOf(3), 1);
        QCOMPARE(lines.line(2), (Range{4, 6}));
        QCOMPARE(lineAt(u"ab\n\ncd", 3), (Range{3, 3}));
    }

    void chineseIsTwoColumnsWide() { QCOMPARE(displayWidth(u"a中，e\u0301𠀀"), 8); }

    void mappedTextKeepsSourcePositions() {
        MappedText first;
        first.append(u"ab", 10);
        first.appendStandIn(u"    ", {12, 13});
        first.append(u"cd", 13);
        MappedText second;
        second.append(first, {1, 7});
        QCOMPARE(second.text(), "b    c");
        QCOMPARE(second.sourceRange({0, 6}), (Range{11, 14}));
        QCOMPARE(second.sourceRange({5, 6}), (Range{13, 14}));
    }

    void pathsRelate() {
        QCOMPARE(relativePath("zh/a", "en/a/b.html"), "../../en/a/b.html");
        QCOMPARE(joinPath("a/b", "../.."), "");
        QVERIFY(!isWithin("/a/b", "/a/bc"));
        QCOMPARE(withoutExtension("a.b/c"), "a.b/c");
    }
};

DIGLOT_SUITE(TextTest)
#include "text_test.moc"
