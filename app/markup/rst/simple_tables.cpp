#include "markup/rst/constructs.h"
#include "markup/rst/markers.h"
#include "markup/rst/table_layout.h"

namespace diglot::rst {
namespace {

bool isRuleOf(QStringView line, QChar stroke) {
    return line.startsWith(stroke) &&
           std::ranges::all_of(line, [stroke](QChar each) { return each == stroke || each == u' '; });
}

QList<Range> runsOf(QStringView rule) {
    QList<Range> runs;
    for (Index at = 0; at < rule.size(); ++at) {
        if (rule[at] == u' ')
            continue;
        if (runs.isEmpty() || runs.last().end != at)
            runs.append({at, at});
        runs.last().end = at + 1;
    }
    return runs;
}

class SimpleTable {
public:
    explicit SimpleTable(const Lines& lines) : lines_(lines), columns_(runsOf(lines.first().text)) {
        for (const Range& column : std::as_const(columns_))
            layout.widths.append(column.size());
    }

    /// False leaves the cause in `fault` and `faultyLine`.
    bool divide(Context& context) {
        if (!context.takeCells(lines_.size() * columns_.size()))
            return fail(0, Context::tooManyCells());
        Index start = 1;
        bool hasText = false;
        for (Index at = 1; at < lines_.size(); ++at) {
            const QStringView text = lines_[at].text;
            if (isRuleOf(text, u'-') || isRuleOf(text, u'=')) {
                if (!addRow({start, at}, runsOf(text)))
                    return false;
                if (text[0] == u'=' && at + 1 < lines_.size())
                    layout.headRows = layout.rows.size();
                start = at + 1;
                hasText = false;
            } else if (!Columns(lines_[at]).slice(0, columns_.first().end).isBlank()) {
                // Text in the first column starts a row; without it a line goes on with the row above.
                if (hasText && !addRow({start, at}, columns_))
                    return false;
                start = at;
                hasText = true;
            } else if (!hasText) {
                start = at + 1;
            }
        }
        return true;
    }

    TableLayout layout;
    QString fault;
    Index faultyLine = 0;

private:
    bool fail(Index line, const QString& message) {
        faultyLine = line;
        fault = message;
        return false;
    }

    bool addRow(Range rowLines, const QList<Range>& spans) {
        QList<TableCell> cells;
        Index column = 0;
        for (const Range& span : spans) {
            const Index first = column;
            while (column < columns_.size() && columns_[column].end != span.end)
                ++column;
            if (column == columns_.size() || columns_[first].begin != span.begin)
                break;
            cells.append({{}, {}, 0, column++ - first});
        }
        if (cells.size() != spans.size() || column != columns_.size())
            return fail(rowLines.end, Tr::tr("This rule does not line up with the columns of the table."));
        for (Index at = rowLines.begin; at < rowLines.end; ++at) {
            const Columns line(lines_[at]);
            for (Index cell = 0; cell < spans.size(); ++cell) {
                // The last column has no right edge.
                const bool isLast = cell + 1 == spans.size();
                if (!isLast && !line.slice(spans[cell].end, spans[cell + 1].begin).isBlank())
                    return fail(
                        at,
                        Tr::tr(
                            "Text runs into the gap between two columns. A Chinese character counts as two."));
                cells[cell].lines.append(
                    line.slice(spans[cell].begin, isLast ? line.width() : spans[cell].end));
            }
            layout.widths.last() = std::max(layout.widths.last(), line.width() - columns_.last().begin);
        }
        for (TableCell& cell : cells) {
            cell.lines = dedented(cell.lines);
            cell.place = cell.lines.isEmpty() ? lines_[rowLines.end].place() : placeOf(cell.lines);
        }
        layout.rows.append(cells);
        return true;
    }

    const Lines lines_;
    const QList<Range> columns_;
};

} // namespace

bool readSimpleTable(BlockParser& parser) {
    const Line top = parser.line();
    if (!isSimpleTableTop(top.text))
        return false;
    // The table ends at its third border, or at an earlier one that a blank line follows.
    Index border = 0;
    Index at = 1;
    bool closed = false;
    bool matches = true;
    for (; !parser.atEnd(at) && !closed && matches; ++at) {
        if (!isRuleOf(parser.line(at).text, u'='))
            continue;
        matches = parser.line(at).text.size() == top.text.size();
        closed = matches && (border > 0 || parser.line(at + 1).isBlank());
        border = at;
    }
    const Lines lines = parser.take(border > 0 ? border + 1 : at);
    SimpleTable table(lines);
    if (!matches)
        parser.refuse(lines, "table", Level::Error, lines.last().place(),
                      Tr::tr("This border is not as long as the top border of the table."));
    else if (!closed)
        parser.refuse(lines, "table", Level::Error, top.place(),
                      Tr::tr("The table has no bottom border with a blank line after it."));
    else if (!table.divide(parser.context))
        parser.refuse(lines, "table", Level::Error, lines[table.faultyLine].place(), table.fault);
    else
        parser.add(buildTable(parser.context, placeOf(lines), table.layout));
    for (const Line& line : lines) {
        if (isRuleOf(line.text, u'=') || isRuleOf(line.text, u'-'))
            parser.context.mark(line.place(), Mark::Punctuation);
    }
    parser.requireBlankLine();
    return true;
}

} // namespace diglot::rst
