#include "containers/notebooks/cell_source.h"

namespace diglot::notebook {
namespace {

constexpr int sourceDepth = 3;

/// A line of source, or less where a list divides one.
struct Piece {
    QString text;
    QStringView spelling;
};

// Takes one character of the source, for which CR LF and a lone CR are both LF.
QChar takeCharacter(QStringView inside, Index& at) {
    const QChar unit = takeUnit(inside, at);
    if (Index after = at; unit == u'\r' && at < inside.size() && takeUnit(inside, after) == u'\n')
        at = after;
    return unit == u'\r' ? u'\n' : unit;
}

QList<Piece> piecesOf(JsonValue value) {
    QList<Piece> pieces;
    value.forEachString([&](JsonValue string) {
        const QStringView inside = string.inside();
        for (Index at = 0; at < inside.size();) {
            const Index begin = at;
            QString text;
            while (at < inside.size() && !text.endsWith(u'\n'))
                text += takeCharacter(inside, at);
            pieces.append({text.isValidUtf16() ? text : QString::fromStdU32String(text.toStdU32String()),
                           Range{begin, at}.of(inside)});
        }
    });
    return pieces;
}

bool endsInLoneReturn(const Piece& piece) {
    return piece.text.endsWith(u'\n') &&
           (piece.spelling.endsWith(u"\\r") || piece.spelling.endsWith(u"\\u000d", Qt::CaseInsensitive));
}

QStringList spelledLines(QList<Piece> stored, QStringView source, const JsonStyle& style) {
    const bool hasReturns = !stored.isEmpty() && stored.first().text.endsWith(u'\n') &&
                            stored.first().spelling.endsWith(u"\\r\\n");
    // It would join a line end that came to follow it.
    stored.removeIf(endsInLoneReturn);
    // A line that occurs twice may be spelled in two ways, which are used in their order.
    QHash<QStringView, QList<QStringView>> spellings;
    for (const Piece& piece : std::as_const(stored))
        spellings[piece.text].append(piece.spelling);
    QStringList lines;
    for (Index at = 0; at < source.size();) {
        const Index lineEnd = source.indexOf(u'\n', at);
        const QStringView line = Range{at, lineEnd < 0 ? source.size() : lineEnd + 1}.of(source);
        at += line.size();
        if (const auto known = spellings.find(line); known != spellings.end() && !known->isEmpty())
            lines.append(known->takeFirst().toString());
        else
            lines.append(hasReturns && lineEnd >= 0 ? style.escaped(line.chopped(1)) + u"\\r\\n"_s
                                                    : style.escaped(line));
    }
    return lines;
}

QString listLike(JsonValue stored, const QStringList& lines, const JsonStyle& style) {
    if (lines.isEmpty())
        return u"[]"_s;
    const QStringView list = stored.spelling();
    QList<Range> items;
    stored.forEachItem([&](JsonValue item) { items.append(item.rangeIn(list)); });
    const QString opening =
        items.isEmpty() ? u'[' + style.margin(sourceDepth + 1) : list.first(items.first().begin).toString();
    const QString closing =
        items.isEmpty() ? style.margin(sourceDepth) + u']' : list.sliced(items.last().end).toString();
    const QString separator = items.size() > 1     ? Range{items[0].end, items[1].begin}.of(list).toString()
                              : opening.size() > 1 ? u',' + opening.sliced(1)
                                                   : u',' + style.colon.sliced(1);
    return opening + u'"' + lines.join(u'"' + separator + u'"') + u'"' + closing;
}

} // namespace

Source sourceOf(JsonValue value) {
    if (value.isList() && value.inside().trimmed() == u"\"\"")
        return {};
    QString source;
    for (const Piece& piece : piecesOf(value))
        source += piece.text;
    return source;
}

QString spelledLike(JsonValue stored, const Source& source, JsonStyle style) {
    if (source == sourceOf(stored))
        return stored.spelling().toString();
    if (!source)
        return listLike(stored, {QString()}, style);
    style.asciiEscapes.clear();
    style.learnEscapes(stored);
    const QStringList lines = spelledLines(piecesOf(stored), *source, style);
    return stored.isString() ? u'"' + lines.join(QString()) + u'"' : listLike(stored, lines, style);
}

QList<Index> placesIn(JsonValue value) {
    QList<Index> places;
    Index end = 1;
    value.forEachString([&](JsonValue string) {
        const QStringView inside = string.inside();
        const Index begin = string.rangeIn(value.spelling()).begin + 1;
        for (Index at = 0; at < inside.size(); takeCharacter(inside, at))
            places.append(begin + at);
        end = begin + inside.size();
    });
    return places << end;
}

} // namespace diglot::notebook
