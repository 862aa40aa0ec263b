#include "assist/editing/table_editing.h"

#include "markup/structure.h"
#include "markup/syntax/margins.h"
#include "markup/syntax/text_table.h"
#include "text/line_index.h"
#include "text/tr.h"

namespace diglot {
namespace {

void addRow(TextTable& table) {
    const QStringList empty(table.columns());
    table.line = table.rowAround(table.line).end;
    const bool isHeader =
        table.isRule(table.line) && (table.form == TableSource::Pipes || table.line + 1 < table.lines.size());
    table.line += table.form == TableSource::Grid || isHeader ? 1 : 0;
    if (table.form == TableSource::Grid)
        table.lines.insert(table.line, TextTable::Line{u'-', empty});
    table.lines.insert(table.line, TextTable::Line{{}, empty});
    // There a line with an empty first cell is no row, and an empty comment is the usual stand-in.
    if (table.form == TableSource::Simple)
        table.lines[table.line].cells.first() = "..";
    table.column = 0;
}

bool removeRow(TextTable& table) {
    const Range row = table.rowAround(table.line);
    const bool isGrid = table.form == TableSource::Grid;
    const bool isNeeded =
        isGrid ? table.lines[row.end].rule == u'=' || table.lines.size() == row.size() + 2 ||
                     (table.lines[row.begin - 1].rule == u'=' && row.end + 1 == table.lines.size())
               : table.isRule(row.end) && (row.begin == 0 || table.isRule(row.begin - 1));
    if (isNeeded)
        return false;
    table.lines.remove(row.begin, row.size() + (isGrid ? 1 : 0));
    while (table.line >= table.lines.size() || table.isRule(table.line))
        --table.line;
    return true;
}

void moveBy(TextTable& table, Index by) {
    const Index column = table.column + by;
    Index line = table.line;
    if (column < 0 || column >= table.columns()) {
        line += by;
        while (table.isRule(line))
            line += by;
    }
    if (line >= table.lines.size()) {
        addRow(table);
    } else if (line >= 0) {
        table.line = line;
        table.column = (column + table.columns()) % table.columns();
    }
}

// Adding keeps all that was there, and removing makes nothing new.
Result<> requireCellsKept(const ParsedDocument& before, const TableSource& source, const Edit& edit,
                          bool removes) {
    const ParsedDocument after = before.edited({edit});
    const auto table = TableSource::at(after, edit.range.begin);
    if (const auto kept = requireRestKept(before, after, {edit}); !kept)
        return kept;
    if (!table || !table->table)
        return Failure{before.id.spelling(), Tr::tr("The result would not be read as a table.")};
    if (!source.table)
        return {};
    return removes ? requireContained(after, structureOf(after.tree), structureOf(before.tree))
                   : requireContained(before, structureOf(before.tree), structureOf(after.tree));
}

} // namespace

MaybeRewrite editedTable(const TextSite& site, TableStep step) {
    const auto source = site.isMarkup() ? TableSource::at(site.parsed(), site.selection.begin) : std::nullopt;
    if (!source || !source->isDrawn() || !lineAt(site.text, site.selection.begin).contains(site.selection))
        return {};
    auto table = TextTable::of(site.parsed(), *source, site.selection.begin);
    if (!table)
        return table.failure();
    if (table->isRule(table->line))
        return Failure{site.id.spelling(), Tr::tr("Put the cursor in a cell, and not on a border.")};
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
            return Failure{site.id.spelling(), Tr::tr("The table cannot do without this row.")};
        break;
    case TableStep::AddColumn:
        ++table->column;
        for (TextTable::Line& line : table->lines)
            line.cells.insert(table->column, QString());
        break;
    case TableStep::RemoveColumn:
        if (table->columns() <= (table->form == TableSource::Simple ? 2 : 1))
            return Failure{site.id.spelling(), Tr::tr("The table cannot do without this column.")};
        for (TextTable::Line& line : table->lines)
            line.cells.removeAt(table->column);
        table->column = std::min(table->column, table->columns() - 1);
        break;
    }
    const auto [text, cell] = table->drawn();
    const Edit edit{source->range, text};
    return verified({{edit}, {edit.range.begin + cell.begin, edit.range.begin + cell.end}},
                    requireCellsKept(site.parsed(), *source, edit,
                                     step == TableStep::RemoveRow || step == TableStep::RemoveColumn));
}

} // namespace diglot
