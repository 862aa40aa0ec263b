#include "support/suite.h"
#include "text/search/word_search.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;

class WordSearchTest : public QObject {
    Q_OBJECT
private slots:
    void findsWhatSearchingForEachWordFinds() {
        QRandomGenerator random(1);
        const QStringList letters{"a", "A", "b", "中", "𐐀", "𐐨"};
        const auto someText = [&](int longest) {
            QString text;
            for (int left = random.bounded(longest + 1); left > 0; --left)
                text += letters[random.bounded(letters.size())];
            return text;
        };
        for (int round = 0; round < 1000; ++round) {
            const QString text = someText(40);
            QStringList words;
            QMap<Index, QList<Index>> expected;
            while (words.size() < 12) {
                const QString word = someText(5);
                for (Index at = 0; at < text.size() && !word.isEmpty(); ++at) {
                    if (text.sliced(at).toCaseFolded().startsWith(word.toCaseFolded()))
                        expected[words.size()].append(at);
                }
                words.append(word);
            }
            QCOMPARE(WordSearch(words).startsIn(text), expected);
        }
    }
};

DIGLOT_SUITE(WordSearchTest)
#include "word_search_test.moc"
