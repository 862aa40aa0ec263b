#include "assist/text_table.h"

#include "text/characters.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

QList<Range> rangesOf(const QRegularExpression& pattern, QStringView line) {
    QList<Range> ranges;
    for (const auto& match : pattern.globalMatchView(line))
        ranges.append(Range{match.capturedStart(1), match.capturedEnd(1)});
    return ranges;
}

QChar ruleOf(TextTable::Form form, QStringView line) {
    static const std::array<QRegularExpression, 3> rules{QRegularExpression(R"(\A\|(?: *:?(-)+:? *\|)+\z)"),
                                                         QRegularExpression(R"(\A\+(?:([-=])+\+)+\z)"),
                                                         QRegularExpression(R"(\A(=)+(?: +=+)+\z)")};
    const auto match = rules[form].matchView(line.trimmed());
    return match.hasMatch() ? match.captured(1).front() : QChar();
}

// Where the columns of a simple table begin in this line, if each gap is still clear.
QList<Range> cellsByPosition(QStringView line, const QList<Range>& border) {
    QList<Range> cells{Range{0, line.size()}};
    Index width = 0;
    for (Index at = 0; cells.size() < border.size(); ++at) {
        if (at >= line.size() || width >= border[cells.size()].begin) {
            if (at < line.size() && line[at - 1] != u' ')
                return {};
            cells.last().end = std::min(at, line.size());
            cells.append(Range{cells.last().end, line.size()});
        }
        width += at < line.size() && !line[at].isLowSurrogate() ? displayWidth(characterAt(line, at)) : 0;
    }
    return cells;
}

QList<Range> cellsOf(TextTable::Form form, QStringView line, QStringView topLine) {
    static const QRegularExpression piped(R"(\|((?:\\.|[^|\\])*)(?=\|))");
    static const QRegularExpression crossed(R"(\+([-=]+))");
    static const QRegularExpression spaced(R"((\S+(?: \S+)*))");
    static const QRegularExpression ruled("(=+)");
    const bool isRule = !ruleOf(form, line).isNull();
    if (form != TextTable::Simple)
        return line.trimmed().endsWith(u'|') || isRule
                   ? rangesOf(isRule && form == TextTable::Grid ? crossed : piped, line)
                   : QList<Range>();
    const QList<Range> border = rangesOf(ruled, topLine);
    const QList<Range> cells = rangesOf(isRule ? ruled : spaced, line);
    return isRule || cells.size() == border.size() ? cells : cellsByPosition(line, border);
}

// A grid's cell keeps its indentation, which may belong to a list in it.
QString contentOf(TextTable::Form form, QStringView cell) {
    const QString content = cell.trimmed().toString();
    return form == TextTable::Grid && !content.isEmpty() ? leadingSpace(cell).mid(1) + content : content;
}

} // namespace

std::optional<TextTable> TextTable::at(const TextSite& site) {
    const LineIndex lines(site.text);
    const Index current = lines.lineOf(site.selection.begin);
    const auto textOf = [&](Index number) { return lines.line(number).of(site.text); };
    const QStringView own = textOf(current).trimmed();
    TextTable table;
    table.form = site.isMarkdown()                                                        ? Pipes
                 : own.startsWith(u'|') || own.startsWith(u"+-") || own.startsWith(u"+=") ? Grid
                                                                                          : Simple;
    const auto belongs = [&](Index number) {
        const QStringView line =
            number >= 0 && number < lines.count() ? textOf(number).trimmed() : QStringView();
        return table.form == Simple ? !line.isEmpty() : line.startsWith(u'|') || line.startsWith(u'+');
    };
    Index first = current;
    Index last = current;
    while (belongs(first - 1))
        --first;
    while (belongs(last + 1))
        ++last;
    const auto isRule = [&](Index number) { return !ruleOf(table.form, textOf(number)).isNull(); };
    if (!site.isMarkup() || last == first || !lines.line(current).contains(site.selection) ||
        !(table.form == Pipes ? isRule(first + 1) : isRule(first) && isRule(last)))
        return {};
    table.range = {lines.line(first).begin, lines.line(last).end};
    table.indent = leadingSpace(textOf(first)).toString();
    table.line = current - first;
    for (Index number = first; number <= last; ++number) {
        const QList<Range> cells = cellsOf(table.form, textOf(number), textOf(first));
        Line& line = table.lines.emplace_back(Line{ruleOf(table.form, textOf(number))});
        for (const Range& cell : cells) {
            if (number == current && lines.line(number).begin + cell.begin <= site.selection.begin)
                table.column = line.cells.size();
            const bool isOneLine =
                number > first && number < last && isRule(number - 1) && isRule(number + 1);
            line.cells.append(contentOf(table.form, isOneLine ? cell.of(textOf(number)).trimmed()
                                                              : cell.of(textOf(number))));
        }
        if (cells.isEmpty() || cells.size() != table.columns())
            return {};
    }
    return table;
}

Rewrite TextTable::drawn() const {
    QList<Index> widths(columns(), 3);
    for (const Line& each : lines) {
        for (Index at = 0; at < columns() && each.rule.isNull(); ++at)
            widths[at] = std::max(widths[at], displayWidth(each.cells[at]));
    }
    // Markdown does not need its columns in line, and one long cell must not pad all the others.
    constexpr Index widestPadded = 60;
    for (Index& width : widths)
        width = form == Pipes ? std::min(width, widestPadded) : width;
    Rewrite rewrite{{range, {}}, {}};
    QString& text = rewrite.edit.text;
    for (Index number = 0; number < lines.size(); ++number) {
        const Line& each = lines[number];
        const QString edge = form == Simple                        ? QString()
                             : form == Grid && !each.rule.isNull() ? u"+"_s
                                                                   : u"|"_s;
        const QChar padding = form == Grid && !each.rule.isNull() ? each.rule : u' ';
        text += (number == 0 ? "" : "\n") + indent;
        for (Index at = 0; at < columns(); ++at) {
            QString cell = each.rule.isNull() ? each.cells[at] : QString(widths[at], each.rule);
            if (!each.rule.isNull() && each.cells[at].startsWith(u':'))
                cell.front() = u':';
            if (!each.rule.isNull() && each.cells[at].endsWith(u':'))
                cell.back() = u':';
            text += form != Simple ? edge + padding : at == 0 ? QString() : u"  "_s;
            if (number == line && at == column)
                rewrite.selection = {range.begin + text.size(), range.begin + text.size() + cell.size()};
            text += cell + QString(std::max<Index>(widths[at] - displayWidth(cell), 0), u' ');
            text += form == Simple ? QString() : QString(padding);
        }
        text += edge;
        while (text.endsWith(u' ') && range.begin + text.size() > rewrite.selection.end)
            text.chop(1);
    }
    return rewrite;
}

} // namespace diglot
