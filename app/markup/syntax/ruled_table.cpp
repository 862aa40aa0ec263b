#include "markup/syntax/ruled_table.h"

#include "text/characters.h"
#include "text/line_index.h"

#include <map>

namespace diglot {
namespace {

// The offset of each display column of a line. The second half of a wide character has that of the first.
QList<Index> columnsOf(const QString& text, Range line) {
    QList<Index> offsets;
    for (Index at = line.begin; at < line.end; ++at) {
        if (!text[at].isLowSurrogate())
            offsets.insert(offsets.size(), displayWidth(characterAt(text, at)), at);
    }
    return offsets;
}

bool isStroke(QChar character) {
    return character == u'-' || character == u'=';
}

QStringView withoutTrailingSpace(QStringView text) {
    while (text.endsWith(u' '))
        text.chop(1);
    return text;
}

} // namespace

bool RuledTable::Line::isBorder() const {
    return !pieces.isEmpty() &&
           std::ranges::all_of(pieces, [](const Piece& each) { return each.fill != u' '; });
}

RuledTable::RuledTable(QString text, const TableSource& source)
    : text_(std::move(text)), isGrid_(source.form == TableSource::Grid) {
    for (Index at = source.range.begin; at <= source.range.end; at = lines.last().range.end + 1) {
        const Range whole = lineAt(text_, at);
        const Index begin = lines.isEmpty() ? at : std::min(whole.begin + source.margin.size(), whole.end);
        lines.append(Line{{begin, whole.end}});
    }
    for (const Line& line : isGrid_ ? lines : lines.first(1)) {
        const QList<Index> offsets = columnsOf(text_, line.range);
        const auto at = [&](Index column) {
            return column >= 0 && column < offsets.size() ? text_[offsets[column]] : QChar(u' ');
        };
        for (Index column = 0, gap = 0; column < offsets.size(); ++column) {
            const bool isCorner =
                at(column) == u'+' &&
                ((isStroke(at(column + 1)) && isStroke(at(column + 2))) ||
                 (isStroke(at(column - 1)) && line.range == lines.first().range) || column == 0);
            if (isGrid_ ? isCorner : at(column) == u'=' && at(column - 1) == u' ') {
                edges.append(column);
                gaps_.append(gap);
            }
            gap = at(column) == u' ' ? gap + 1 : 0;
        }
    }
    if (isGrid_)
        edges.append(displayWidth(withoutTrailingSpace(lines.first().range.of(text_))) - 1);
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
    for (Line& line : lines)
        isGrid_ ? cutGrid(line) : cutSimple(line);
}

void RuledTable::cutGrid(Line& line) const {
    const QList<Index> offsets = columnsOf(text_, line.range);
    Index from = 0;
    for (const Index edge : edges) {
        if (edge == 0 || edge >= offsets.size() || !QStringView(u"|+").contains(text_[offsets[edge]]))
            continue;
        const Range range{offsets[from] + 1, offsets[edge]};
        const QStringView content = range.of(text_);
        const bool isBorder =
            text_[offsets[from]] == u'+' && !content.isEmpty() && isStroke(content[0]) &&
            std::ranges::all_of(content, [](QChar each) { return isStroke(each) || each == u'+'; });
        line.pieces.append({range, std::exchange(from, edge), edge, isBorder ? content[0] : u' '});
    }
}

// A piece runs on to the next column, and the last has no right edge.
void RuledTable::cutSimple(Line& line) const {
    const QList<Index> offsets = columnsOf(text_, line.range);
    const QStringView whole = line.range.of(text_);
    const bool isRule =
        !whole.isEmpty() && isStroke(whole[0]) &&
        std::ranges::all_of(whole, [whole](QChar each) { return each == whole[0] || each == u' '; });
    const auto offsetOf = [&](Index column) { return offsets.value(column, line.range.end); };
    for (Index first = 0, next = 1; first < edges.size() && edges[first] < offsets.size(); first = next++) {
        while (
            next < edges.size() &&
            !Range{offsetOf(edges[next] - gaps_[next]), offsetOf(edges[next])}.of(text_).trimmed().isEmpty())
            ++next;
        const Index to = edges.value(next, -1);
        line.pieces.append({{offsetOf(edges[first]), to < 0 ? line.range.end : offsetOf(to)},
                            edges[first],
                            to,
                            isRule ? whole[0] : u' '});
    }
}

QList<Edit> RuledTable::fittedTo(const QList<Edit>& edits) const {
    const QList<Edit> ordered = inOrder(edits);
    QHash<const Piece*, QString> changed;
    std::multimap<Index, const Piece*> byRightEdge;
    auto next = ordered.begin();
    for (const Line& line : lines) {
        for (const Piece& piece : line.pieces) {
            // In a simple table an insertion between two pieces belongs to the second.
            const bool hasNeighbour = !isGrid_ && &piece != &line.pieces.last();
            QList<Edit> own;
            for (; next != ordered.end() && piece.range.contains(next->range) &&
                   !(hasNeighbour && next->range.begin == piece.range.end);
                 ++next)
                own.append(next->shifted(-piece.range.begin));
            if (!own.isEmpty()) {
                changed.insert(&piece, withEdits(piece.range.of(text_).toString(), own));
                byRightEdge.emplace(piece.to, &piece);
            }
        }
    }
    if (next != ordered.end())
        return {};
    // How far each edge moves to the right.
    std::map<Index, Index> shifts;
    for (Index number = 0, shift = 0; number < edges.size(); ++number) {
        const auto [first, last] = byRightEdge.equal_range(edges[number]);
        for (auto each = first; each != last; ++each) {
            const Piece& piece = *each->second;
            const Index spare = isGrid_ ? (piece.range.of(text_).endsWith(u' ') ? 2 : 1) : gaps_[number];
            const Index needed = displayWidth(withoutTrailingSpace(changed[&piece])) + spare;
            shift = std::max(shift, shifts[piece.from] + needed - (piece.to - piece.from));
        }
        shifts[edges[number]] = shift;
    }
    QList<Edit> padding;
    for (const Line& line : lines) {
        for (const Piece& piece : line.pieces) {
            if (!isGrid_ && &piece == &line.pieces.last())
                continue;
            const QString old = piece.range.of(text_).toString();
            const Index missing = shifts[piece.to] - shifts[piece.from] + displayWidth(old) -
                                  displayWidth(changed.value(&piece, old));
            const Index at = piece.fill == u' ' ? piece.range.end : piece.range.begin;
            if (missing != 0)
                padding.append({{at + std::min<Index>(missing, 0), at},
                                QString(std::max<Index>(missing, 0), piece.fill)});
        }
    }
    return padding;
}

Index RuledTable::lineOf(Index offset) const {
    const auto found =
        std::ranges::lower_bound(lines, offset, {}, [](const Line& each) { return each.range.end; });
    return std::min<Index>(found - lines.begin(), lines.size() - 1);
}

QString RuledTable::cellText(Range content) const {
    const QList<Piece>& first = lines[lineOf(content.begin)].pieces;
    const auto start = std::ranges::upper_bound(first, content.begin, {},
                                                [](const Piece& each) { return each.range.begin; });
    if (content.isEmpty() || start == first.begin())
        return {};
    QList<QStringView> parts;
    Index indent = std::numeric_limits<Index>::max();
    for (Index number = lineOf(content.begin); number <= lineOf(content.end); ++number) {
        const QList<Piece>& pieces = lines[number].pieces;
        const auto piece = std::ranges::find(pieces, (start - 1)->from, &Piece::from);
        parts.append(piece == pieces.end() ? QStringView() : withoutTrailingSpace(piece->range.of(text_)));
        indent = parts.last().isEmpty() ? indent : std::min(indent, leadingSpace(parts.last()).size());
    }
    QStringList dedented;
    for (const QStringView part : std::as_const(parts))
        dedented.append(part.mid(indent).toString());
    return dedented.join(u'\n');
}

} // namespace diglot
