#include "assist/table_editing.h"

#include "assist/text_table.h"
#include "text/line_index.h"

namespace diglot {
namespace {

bool isRule(const TextTable& table, Index line) {
    return line >= 0 && line < table.lines.size() && !table.lines[line].rule.isNull();
}

// A row of a grid is all the lines between two borders.
Range currentRow(const TextTable& table) {
    Range row{table.line, table.line + 1};
    while (table.form == TextTable::Grid && !isRule(table, row.begin - 1))
        --row.begin;
    while (table.form == TextTable::Grid && !isRule(table, row.end))
        ++row.end;
    return row;
}

void addRow(TextTable& table) {
    const QStringList empty(table.columns());
    table.line = currentRow(table).end;
    const bool isHeader =
        isRule(table, table.line) && (table.form == TextTable::Pipes || table.line + 1 < table.lines.size());
    table.line += table.form == TextTable::Grid || isHeader ? 1 : 0;
    if (table.form == TextTable::Grid)
        table.lines.insert(table.line, TextTable::Line{u'-', empty});
    table.lines.insert(table.line, TextTable::Line{{}, empty});
    table.column = 0;
}

bool removeRow(TextTable& table) {
    const Range row = currentRow(table);
    const bool isGrid = table.form == TextTable::Grid;
    const bool isNeeded =
        isGrid ? table.lines[row.end].rule == u'=' || table.lines.size() == row.size() + 2 ||
                     (table.lines[row.begin - 1].rule == u'=' && row.end + 1 == table.lines.size())
               : isRule(table, row.end) && (row.begin == 0 || isRule(table, row.begin - 1));
    if (isNeeded)
        return false;
    table.lines.remove(row.begin, row.size() + (isGrid ? 1 : 0));
    while (table.line >= table.lines.size() || isRule(table, table.line))
        --table.line;
    return true;
}

void moveBy(TextTable& table, Index by) {
    const Index column = table.column + by;
    Index line = table.line;
    if (column < 0 || column >= table.columns()) {
        line += by;
        while (isRule(table, line))
            line += by;
    }
    if (line >= table.lines.size()) {
        addRow(table);
    } else if (line >= 0) {
        table.line = line;
        table.column = (column + table.columns()) % table.columns();
    }
}

} // namespace

MaybeRewrite editedTable(const TextSite& site, TableStep step) {
    auto table = TextTable::at(site);
    if (!table || isRule(*table, table->line))
        return {};
    switch (step) {
    case TableStep::NextCell:
    case TableStep::PreviousCell:
        moveBy(*table, step == TableStep::NextCell ? 1 : -1);
        break;
    case TableStep::AddRow:
        addRow(*table);
        break;
    case TableStep::RemoveRow:
        if (!removeRow(*table))
            return {};
        break;
    case TableStep::AddColumn:
        ++table->column;
        for (TextTable::Line& line : table->lines)
            line.cells.insert(table->column, QString());
        break;
    case TableStep::RemoveColumn:
        if (table->columns() <= (table->form == TextTable::Simple ? 2 : 1))
            return {};
        for (TextTable::Line& line : table->lines)
            line.cells.removeAt(table->column);
        table->column = std::min(table->column, table->columns() - 1);
        break;
    }
    return table->drawn();
}

MaybeRewrite pastedTable(const TextSite& site, const QString& pasted) {
    QStringList rows = QString(pasted).remove(u'\r').split(u'\n');
    if (rows.last().isEmpty())
        rows.removeLast();
    const Index tabs = rows.value(0).count(u'\t');
    const Range line = lineAt(site.text, site.selection.begin);
    // Lines that all begin with a tab are indented code.
    if (!site.isMarkup() || rows.size() < 2 || tabs == 0 || !site.selection.isEmpty() ||
        !line.of(site.text).trimmed().isEmpty() ||
        std::ranges::any_of(rows, [tabs](const QString& row) { return row.count(u'\t') != tabs; }) ||
        std::ranges::all_of(rows, [](const QString& row) { return row.startsWith(u'\t'); }))
        return {};
    TextTable table{site.isMarkdown() ? TextTable::Pipes : TextTable::Grid, line,
                    line.of(site.text).toString()};
    const auto addRule = [&](QChar rule) {
        table.lines.append(TextTable::Line{rule, QStringList(tabs + 1)});
    };
    if (!site.isMarkdown())
        addRule(u'-');
    for (Index number = 0; number < rows.size(); ++number) {
        table.lines.append(TextTable::Line{{}, rows[number].replace("|", "\\|").split(u'\t')});
        if (number == 0 || !site.isMarkdown())
            addRule(number == 0 && !site.isMarkdown() ? u'=' : u'-');
    }
    return Rewrite::typing(line, table.drawn().edit.text);
}

} // namespace diglot
