#include "markup/syntax/table_rows.h"

#include "markup/syntax/list_items.h"
#include "markup/syntax/margins.h"
#include "markup/syntax/ruled_table.h"
#include "text/characters.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

using enum TableSource::Form;

QList<Range> cellsOnLine(const ParsedDocument& document, const TableSource& source, const Node& row) {
    Range line = lineAt(document.text, row.place.range.end);
    line.begin = std::max(line.begin, source.range.begin);
    while (!line.isEmpty() && isBlankInMargin(line.of(document.text).first(1)))
        ++line.begin;
    return pipedCells(document, line);
}

Edit linesBeside(Range lines, Side side, const QString& margin, const QString& text, bool isSpaced = false) {
    const QString gap = isSpaced ? u"\n\n"_s : u"\n"_s;
    if (side == Side::After)
        return {{lines.end, lines.end}, withMargin(gap + text, margin)};
    return {{lines.begin, lines.begin}, margin + withMargin(text, margin) + gap};
}

Edit pipedRow(const ParsedDocument& document, const TableSource& source, const Node& neighbour, Side side,
              const QStringList& cells) {
    static const QRegularExpression bar(R"((?<!\\)\|)");
    const QString& text = document.text;
    const QList<Range> above = cellsOnLine(document, source, neighbour);
    QString row = "|";
    for (Index at = 0; at < cells.size(); ++at) {
        const QString cell = u' ' + cells[at].simplified().replace(bar, "\\|") + u' ';
        const QStringView model = above.value(at).of(text);
        const bool isPadded = model.endsWith(u"  ") || source.range.of(text).contains(u"  |");
        row += cell + QString(isPadded ? displayWidth(model) - displayWidth(cell) : 0, u' ') + u'|';
    }
    Range line = lineAt(text, neighbour.place.range.end);
    if (&neighbour != rowsOf(*source.table).first())
        return linesBeside(line, side, source.margin, row);
    // Only one row can be the head, and its rule is not a row.
    return linesBeside(lineAt(text, line.end + 1), Side::After, source.margin, row);
}

Edit listedRow(const ParsedDocument& document, const TableSource& source, const Node& neighbour, Side side,
               const QStringList& cells) {
    const QString& text = document.text;
    const Index begin = neighbour.place.range.begin;
    const Index firstCell = neighbour.children.first().place.range.begin;
    const QString margin = marginUnder(document, begin);
    const QString cellMarker = listMarkerAt(text, firstCell).of(text) + u" "_s;
    QStringList items;
    for (const QString& cell : cells)
        items.append((cellMarker + withMargin(cell, QString(cellMarker.size(), u' '))).trimmed());
    const QString indent(std::max<Index>(marginUnder(document, firstCell).size() - margin.size(), 2), u' ');
    const QString row = listMarkerAt(text, begin).of(text).toString().leftJustified(indent.size()) +
                        withMargin(items.join(u'\n'), indent);
    const QList<const Node*> rows = rowsOf(*source.table);
    const bool isSpaced =
        rows.size() > 1 &&
        isBlankInMargin(lineAt(text, lineAt(text, rows.last()->place.range.begin).begin - 1).of(text));
    return linesBeside({lineAt(text, begin).begin, lineAt(text, neighbour.place.range.end).end}, side, margin,
                       row, isSpaced);
}

Edit csvRow(const ParsedDocument& document, const Node& neighbour, Side side, const QStringList& cells) {
    const QString& text = document.text;
    const Range lines{lineAt(text, neighbour.place.range.begin).begin,
                      lineAt(text, neighbour.place.range.end).end};
    const Nodes& theirs = neighbour.children;
    const QString between =
        theirs.size() < 2
            ? QString()
            : Range{theirs[0].place.range.end, theirs[1].place.range.begin}.of(text).toString().remove(u'"');
    QStringList quoted;
    for (QString cell : cells)
        quoted.append(u'"' + cell.replace(u'"', u"\"\""_s) + u'"');
    return linesBeside(lines, side, leadingSpace(lines.of(text)).toString(),
                       quoted.join(between.trimmed().size() == 1 ? between : u", "_s));
}

// Blank lines go in first, and are then filled as if they were typed in.
QList<Edit> ruledRow(const ParsedDocument& document, const TableSource& source, const Node& neighbour,
                     Side side, QStringList cells) {
    const bool isGrid = source.form == Grid;
    const RuledTable old(document.text, source);
    Index above = side == Side::After ? old.lineOf(neighbour.place.range.end)
                                      : std::max<Index>(old.lineOf(neighbour.place.range.begin) - 1, 0);
    while (isGrid && !old.lines[above].isBorder())
        above += side == Side::After ? 1 : -1;
    // In a simple table a rule ends the head, or a row with spans.
    while (!isGrid && side == Side::After && above + 2 < old.lines.size() && old.lines[above + 1].isBorder())
        ++above;
    // There a line with an empty first cell goes on with the row above.
    if (!isGrid)
        cells[0] = cells[0].isEmpty() ? u".."_s : cells[0].simplified();
    const auto line = [&](QChar edge, QChar fill) {
        QString drawn(old.edges.last() + 1, fill);
        for (const Index column : isGrid ? old.edges : QList<Index>())
            drawn[column] = edge;
        return drawn;
    };
    Index height = 1;
    for (const QString& cell : std::as_const(cells))
        height = std::max(height, cell.count(u'\n') + 1);
    const Range replaced = old.lines[above].range;
    QStringList lines{isGrid ? line(u'+', old.lines[above].pieces.first().fill)
                             : replaced.of(document.text).toString()};
    lines += QStringList(height, line(u'|', u' '));
    if (isGrid)
        lines.append(line(u'+', u'-'));
    const Edit opening{replaced, lines.join(u'\n' + source.margin)};
    QString text = withEdits(document.text, {opening});
    TableSource grown = source;
    grown.range.end += opening.growth();
    const RuledTable table(text, grown);
    QList<Edit> typed;
    for (Index row = 0; row < height; ++row) {
        const QList<RuledTable::Piece>& pieces = table.lines[above + 1 + row].pieces;
        for (Index column = 0; column < std::min(pieces.size(), cells.size()); ++column) {
            const Index at = pieces[column].range.begin;
            if (const QString words = cells[column].section(u'\n', row, row); !words.isEmpty())
                typed.append({{at, at}, (isGrid ? " " : "") + words});
        }
    }
    QStringList result = withEdits(text, typed + table.fittedTo(typed)).split(u'\n');
    const Index first = QStringView(text).first(replaced.begin).count(u'\n') + 1;
    for (Index number = first; number < first + height; ++number) {
        while (result[number].endsWith(u' '))
            result[number].chop(1);
    }
    return editsBetween(document.text, result.join(u'\n'));
}

} // namespace

QStringList cellTextsOf(const ParsedDocument& document, const TableSource& source, const Node& row) {
    const QString& text = document.text;
    QStringList cells;
    if (source.form == Pipes) {
        for (const Range& cell : cellsOnLine(document, source, row).mid(0, row.children.size()))
            cells.append(cell.of(text).trimmed().toString());
        cells.resize(row.children.size());
        return cells;
    }
    const auto ruled = source.isRuled() ? std::optional(RuledTable(text, source)) : std::nullopt;
    for (const Node& cell : row.children) {
        const Range range = cell.place.range;
        const Index content = source.form == List ? itemContentAt(text, range.begin) : range.begin;
        const QString margin = source.form == List
                                   ? marginUnder(document, content)
                                   : leadingSpace(lineAt(text, row.place.range.begin).of(text)).toString();
        QString words = cell.children.isEmpty() ? QString()
                        : ruled                 ? ruled->cellText(range)
                                : withoutMargin(document, Range{content, range.end}.of(text), margin);
        cells.append(source.form == Csv ? words.replace(u"\"\""_s, u"\""_s).trimmed() : words.trimmed());
    }
    return cells;
}

QList<Edit> insertedRow(const ParsedDocument& document, const TableSource& source, const Node& neighbour,
                        Side side, const QStringList& cells) {
    if (source.isRuled())
        return ruledRow(document, source, neighbour, side, cells);
    return {source.form == Pipes  ? pipedRow(document, source, neighbour, side, cells)
            : source.form == List ? listedRow(document, source, neighbour, side, cells)
                                  : csvRow(document, neighbour, side, cells)};
}

} // namespace diglot
