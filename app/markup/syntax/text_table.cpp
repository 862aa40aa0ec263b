#include "markup/syntax/text_table.h"

#include "markup/syntax/margins.h"
#include "markup/syntax/ruled_table.h"
#include "text/characters.h"
#include "text/line_index.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace diglot {
namespace {

using enum TableSource::Form;

QList<Range> rangesOf(const QRegularExpression& pattern, const QString& text, Range line) {
    QList<Range> ranges;
    for (const auto& match : pattern.globalMatchView(line.of(text)))
        ranges.append(Range{line.begin + match.capturedStart(1), line.begin + match.capturedEnd(1)});
    return ranges;
}

// Typing in one cell has moved the bars after it by as much as the line has grown.
QList<Range> cellsAroundTyping(const QString& text, Range line, const QList<Index>& edges) {
    QMap<Index, Index> bars;
    Index width = 0;
    for (Index at = line.begin; at < line.end; ++at) {
        if (text[at] == u'|')
            bars.insert(width, at);
        width += text[at].isLowSurrogate() ? 0 : displayWidth(characterAt(text, at));
    }
    const Index growth = bars.isEmpty() ? 0 : bars.lastKey() - edges.last();
    QList<Range> cells;
    Index shift = 0, previous = line.begin;
    for (const Index edge : edges.sliced(1)) {
        shift = bars.contains(edge + shift) && edge != edges.last() ? shift : growth;
        if (bars.value(edge + shift) <= previous)
            return {};
        cells.append({previous + 1, bars[edge + shift]});
        previous = cells.last().end;
    }
    return cells;
}

// The reader's cells where the line still fits its columns, and else the likeliest.
QList<Range> cellsOf(const QString& text, const TableSource& source, const RuledTable& ruled,
                     const RuledTable::Line& line) {
    static const QRegularExpression barred(R"(\|((?:\\.|[^|\\])*)(?=\|))");
    static const QRegularExpression spaced(R"((\S+(?: \S+)*))");
    const Index columns = ruled.edges.size() - (source.form == Grid ? 1 : 0);
    QList<Range> cells;
    for (const RuledTable::Piece& piece : line.pieces) {
        if (piece.from != ruled.edges[cells.size()] || piece.to != ruled.edges.value(cells.size() + 1, -1))
            break;
        cells.append(piece.range);
    }
    if (source.form == Simple && cells.size() == line.pieces.size())
        cells.resize(columns, {line.range.end, line.range.end});
    if (source.table || line.isBorder())
        return cells;
    if (source.form == Grid && cells.size() == columns &&
        Range{cells.last().end + 1, line.range.end}.of(text).trimmed().isEmpty())
        return cells;
    const QList<Range> guessed = rangesOf(source.form == Grid ? barred : spaced, text, line.range);
    if (source.form == Simple)
        return guessed.size() == columns ? guessed : cells;
    return !line.range.of(text).trimmed().endsWith(u'|') ? QList<Range>()
           : guessed.size() == columns                   ? guessed
                                                         : cellsAroundTyping(text, line.range, ruled.edges);
}

struct CutLine {
    Range range;
    QChar rule;
    QList<Range> cells;
};

QList<CutLine> linesOf(const ParsedDocument& document, const TableSource& source) {
    const QString& text = document.text;
    QList<CutLine> lines;
    if (source.isRuled()) {
        const RuledTable ruled(text, source);
        for (const RuledTable::Line& line : ruled.lines) {
            const bool isPartBorder =
                !line.isBorder() &&
                std::ranges::any_of(line.pieces, [](const auto& each) { return each.fill != u' '; });
            lines.append({line.range, line.isBorder() ? line.pieces.first().fill : QChar(),
                          isPartBorder ? QList<Range>() : cellsOf(text, source, ruled, line)});
        }
        return lines;
    }
    for (Index at = source.range.begin; at <= source.range.end; at = lines.last().range.end + 1) {
        Range line{at, lineAt(text, at).end};
        while (!lines.isEmpty() && !line.isEmpty() && isBlankInMargin(line.of(text).first(1)))
            ++line.begin;
        CutLine& cut =
            lines.emplace_back(line, lines.size() == 1 ? u'-' : QChar(), pipedCells(document, line));
        if (cut.cells.size() < lines.first().cells.size())
            cut.cells.resize(lines.first().cells.size(), {line.end, line.end});
    }
    return lines;
}

// The lines of a cell keep their indentation against each other, which may belong to a list in it.
void unpad(QList<TextTable::Line>& lines, Range row, Index column) {
    Index shared = std::numeric_limits<Index>::max();
    for (Index at = row.begin; at < row.end; ++at) {
        if (const QString& cell = lines[at].cells[column]; !cell.trimmed().isEmpty())
            shared = std::min(shared, leadingSpace(cell).size());
    }
    for (Index at = row.begin; at < row.end; ++at) {
        QString& cell = lines[at].cells[column];
        cell = cell.trimmed().isEmpty() ? QString() : leadingSpace(cell).sliced(shared) + cell.trimmed();
    }
}

} // namespace

Result<TextTable> TextTable::of(const ParsedDocument& document, const TableSource& source, Index cursor) {
    const QList<CutLine> cut = linesOf(document, source);
    TextTable table{source.form, source.margin};
    for (Index number = 0; number < cut.size(); ++number) {
        const auto& [range, rule, cells] = cut[number];
        if (cells.isEmpty() || cells.size() != cut.first().cells.size() ||
            (source.isRuled() && cut.last().rule.isNull()))
            return Failure{
                document.id.spelling(),
                Tr::tr("The lines of this table differ in their number of cells, as they do where a "
                       "cell spans others. Line it up by hand.")};
        const bool isCurrent = lineAt(document.text, range.begin).touches(cursor);
        Line& line = table.lines.emplace_back(Line{rule});
        for (const Range& cell : cells) {
            if (isCurrent) {
                table.line = number;
                table.column = cell.begin <= cursor && (!cell.isEmpty() || cell.begin < range.end)
                                   ? line.cells.size()
                                   : table.column;
            }
            line.cells.append(cell.of(document.text).toString());
        }
    }
    for (Range row; row.end < table.lines.size();) {
        row = table.rowAround(row.end);
        for (Index column = 0; column < table.columns(); ++column)
            unpad(table.lines, row, column);
    }
    return table;
}

TextTable TextTable::ofRows(TableSource::Form form, const QList<QStringList>& rows) {
    TextTable table{form};
    const QStringList empty(rows.first().size());
    if (form == Grid)
        table.lines.append({u'-', empty});
    for (const QStringList& row : rows) {
        const Index top = table.lines.size();
        for (Index column = 0; column < std::min(row.size(), empty.size()); ++column) {
            const QStringList lines =
                form == Grid ? row[column].split(u'\n') : QStringList{row[column].simplified()};
            table.lines.resize(std::max(table.lines.size(), top + lines.size()), {{}, empty});
            for (Index at = 0; at < lines.size(); ++at)
                table.lines[top + at].cells[column] = lines[at];
        }
        const bool isHead = &row == &rows.first();
        if (isHead || form == Grid)
            table.lines.append({isHead && form == Grid && rows.size() > 1 ? u'=' : u'-', empty});
    }
    return table;
}

// A row of a grid is all the lines between two borders. In a simple table it goes on while the first column
// is empty.
Range TextTable::rowAround(Index number) const {
    const auto goesOn = [this](Index at) {
        return form != Pipes && at > 0 && at < lines.size() && !isRule(at) && !isRule(at - 1) &&
               (form == Grid || lines[at].cells.first().trimmed().isEmpty());
    };
    Range row{number, number + 1};
    while (goesOn(row.begin))
        --row.begin;
    while (goesOn(row.end))
        ++row.end;
    return row;
}

TextTable::Drawing TextTable::drawn() const {
    QList<Index> widths(columns(), 3);
    for (const Line& each : lines) {
        for (Index at = 0; at < columns() && each.rule.isNull(); ++at)
            widths[at] = std::max(widths[at], displayWidth(each.cells[at]));
    }
    // Markdown does not need its columns in line, and one long cell must not pad all the others.
    constexpr Index widestPadded = 60;
    for (Index& width : widths)
        width = form == Pipes ? std::min(width, widestPadded) : width;
    Drawing drawing;
    QString& text = drawing.text;
    for (Index number = 0; number < lines.size(); ++number) {
        const Line& each = lines[number];
        const QString edge = form == Simple                        ? QString()
                             : form == Grid && !each.rule.isNull() ? u"+"_s
                                                                   : u"|"_s;
        const QChar padding = form == Grid && !each.rule.isNull() ? each.rule : u' ';
        text += number == 0 ? QString() : u'\n' + margin;
        for (Index at = 0; at < columns(); ++at) {
            QString cell = each.rule.isNull() ? each.cells[at] : QString(widths[at], each.rule);
            if (!each.rule.isNull() && each.cells[at].startsWith(u':'))
                cell.front() = u':';
            if (!each.rule.isNull() && each.cells[at].endsWith(u':'))
                cell.back() = u':';
            text += form != Simple ? edge + padding : at == 0 ? QString() : u"  "_s;
            if (number == line && at == column)
                drawing.currentCell = {text.size(), text.size() + cell.size()};
            text += cell + QString(std::max<Index>(widths[at] - displayWidth(cell), 0), u' ');
            text += form == Simple ? QString() : QString(padding);
        }
        text += edge;
        while (text.endsWith(u' ') && text.size() > drawing.currentCell.end)
            text.chop(1);
    }
    return drawing;
}

} // namespace diglot
