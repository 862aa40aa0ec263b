#include "containers/notebooks/cell_matching.h"

namespace diglot::notebook {
namespace {

// An empty key matches nothing.
using Key = QString (*)(const CellContent&);

QString exactly(const CellContent& cell) {
    return borderOf(cell.type) + u'\n' + cell.source.value_or(QString());
}

// Cutting and pasting gains and loses line ends.
QString byWords(const CellContent& cell) {
    return cell.source.value_or(QString()).trimmed();
}

QString byTypeAndWords(const CellContent& cell) {
    const QString words = byWords(cell);
    return words.isEmpty() ? words : borderOf(cell.type) + u'\n' + words;
}

class Matcher {
public:
    Matcher(const QList<CellContent>& now, const QList<CellContent>& earlier)
        : matches(now.size(), -1), now_(now), earlier_(earlier), isTaken_(earlier.size(), false) {}

    void offer(Index cell, Index earlier) {
        if (matches[cell] < 0 && !isTaken_[earlier]) {
            matches[cell] = earlier;
            isTaken_[earlier] = true;
        }
    }

    void matchBy(Key key, Range among) {
        QHash<QString, QList<Index>> waiting;
        for (Index earlier = among.begin; earlier < among.end; ++earlier) {
            if (!isTaken_[earlier])
                waiting[key(earlier_[earlier])].append(earlier);
        }
        waiting.remove(QString());
        for (Index cell = 0; cell < now_.size(); ++cell) {
            if (const auto same = waiting.find(key(now_[cell]));
                matches[cell] < 0 && same != waiting.end() && !same->isEmpty())
                offer(cell, same->takeFirst());
        }
    }

    // Cells that were reworded in one step, as by replacing all, are known only by their places.
    void matchInOrder(Index count) {
        Index next = 0;
        for (Index cell = 0; cell < now_.size(); ++cell) {
            Index candidate = next;
            while (matches[cell] < 0 && candidate < count && !isTaken_[candidate] &&
                   earlier_[candidate].type != now_[cell].type)
                ++candidate;
            if (candidate < count)
                offer(cell, candidate);
            if (matches[cell] >= 0 && matches[cell] < count)
                next = matches[cell] + 1;
        }
    }

    QList<Index> matches;

private:
    const QList<CellContent>& now_;
    const QList<CellContent> earlier_;
    QList<bool> isTaken_;
};

} // namespace

QList<Index> matchCells(const QList<CellContent>& now, const QList<CellContent>& touched,
                        const QList<CellContent>& removed, bool keepsFirstBorder) {
    Matcher matcher(now, touched + removed);
    for (Index cell = 0; now.size() == touched.size() && cell < now.size(); ++cell) {
        if (now[cell] == touched[cell])
            matcher.offer(cell, cell);
    }
    for (const Key key : {exactly, byTypeAndWords, byWords})
        matcher.matchBy(key, {0, touched.size()});
    if (keepsFirstBorder && !now.isEmpty() && !touched.isEmpty())
        matcher.offer(0, 0);
    matcher.matchBy(byTypeAndWords, {touched.size(), touched.size() + removed.size()});
    matcher.matchInOrder(touched.size());
    return matcher.matches;
}

} // namespace diglot::notebook
