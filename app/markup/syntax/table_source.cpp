#include "markup/syntax/table_source.h"

#include "markup/rst/markers.h"
#include "markup/syntax/directive_heads.h"
#include "markup/syntax/list_items.h"
#include "markup/syntax/margins.h"
#include "text/line_index.h"

namespace diglot {
namespace {

Index afterMargin(const QString& text, Range line) {
    Index at = line.begin;
    while (at < line.end && isBlankInMargin(QStringView(text).sliced(at, 1)))
        ++at;
    return at;
}

std::optional<TableSource> refusedAt(const ParsedDocument& document, Index offset) {
    const QString& text = document.text;
    const auto isBorder = [](QStringView line) { return line.startsWith(u'|') || line.startsWith(u'+'); };
    Range range = lineAt(text, offset);
    const bool isGrid = isBorder(range.of(text).trimmed());
    const auto belongs = [&](Index at) {
        const QStringView line =
            at >= 0 && at <= text.size() ? lineAt(text, at).of(text).trimmed() : QStringView();
        return isGrid ? isBorder(line) : !line.isEmpty();
    };
    while (belongs(range.begin - 1))
        range.begin = lineAt(text, range.begin - 1).begin;
    while (belongs(range.end + 1))
        range.end = lineAt(text, range.end + 1).end;
    const bool isRefused = std::ranges::any_of(document.tree.problems, [&](const Problem& problem) {
        return problem.rule == u"table" && problem.document == document.id &&
               range.touches(problem.range.begin);
    });
    range.begin += leadingSpace(range.of(text)).size();
    const QStringView top = lineAt(text, range.begin).of(text).trimmed();
    if (!isRefused || !(isGrid ? rst::isGridBorder(top) : rst::isSimpleTableTop(top)))
        return {};
    return TableSource{isGrid ? TableSource::Grid : TableSource::Simple, range,
                       marginUnder(document, range.begin)};
}

} // namespace

TableSource TableSource::of(const ParsedDocument& document, const Node& table) {
    const QString& text = document.text;
    const Node& group = *table.child(Kind::TableGroup);
    TableSource source{Pipes, group.place.range, {}, &table};
    if (!group.child(Kind::ColumnSpec)) {
        // A row's range is its whole line, and the table's may start with the paragraph that it interrupts.
        source.range.begin = afterMargin(text, lineAt(text, rowsOf(table).first()->place.range.end));
        source.range.begin = itemContentAt(text, source.range.begin);
        for (Range last = lineAt(text, source.range.end); isBlankInMargin(last.of(text)) && last.begin > 0;
             last = lineAt(text, source.range.end))
            source.range.end = last.begin - 1;
    } else if (const QStringView start = source.range.of(text);
               start.startsWith(u'+') || start.startsWith(u'=')) {
        source.form = start.startsWith(u'+') ? Grid : Simple;
    } else {
        const auto head = directiveOn(document, lineAt(text, source.range.begin));
        source.form = head && head->name == u"csv-table" ? Csv : List;
    }
    source.range.end = lineAt(text, source.range.end).end;
    source.margin = marginUnder(document, source.range.begin);
    return source;
}

std::optional<TableSource> TableSource::at(const ParsedDocument& document, Index offset) {
    if (const auto refused = refusedAt(document, offset))
        return refused;
    const Range line = lineAt(document.text, offset);
    const Index within = std::clamp(offset, afterMargin(document.text, line), line.end);
    std::optional<TableSource> found;
    for (const Node* node : document.pathAt(within, {Kind::TableGroup})) {
        // The lines of a table in a drawn one are not its own.
        if (node->kind == Kind::Table && node->place.document == 0 && !(found && found->isDrawn()))
            found = of(document, *node);
    }
    return found && found->range.touches(within) ? found : std::nullopt;
}

QList<const Node*> rowsOf(const Node& table) {
    QList<const Node*> rows;
    for (const Node& part : table.child(Kind::TableGroup)->children) {
        for (const Node& row : part.children)
            rows.append(&row);
    }
    return rows;
}

QList<Range> pipedCells(const ParsedDocument& document, Range line) {
    const QString& text = document.text;
    const bool mayHaveFormula = line.of(text).contains(u'$');
    const auto isInFormula = [&](Index at) {
        const Node* formula = mayHaveFormula ? document.nodeAt(at, {Kind::Math, Kind::MathBlock}) : nullptr;
        return formula && formula->place.range.begin < at && at < formula->place.range.end;
    };
    QList<Range> cells{line};
    for (Index at = line.begin; at < line.end; ++at) {
        if (text[at] == u'|' && (at == line.begin || text[at - 1] != u'\\') && !isInFormula(at)) {
            cells.last().end = at;
            cells.append({at + 1, line.end});
        }
    }
    if (cells.size() > 1 && cells.last().of(text).trimmed().isEmpty())
        cells.removeLast();
    if (cells.size() > 1 && cells.first().of(text).trimmed().isEmpty())
        cells.removeFirst();
    return cells;
}

} // namespace diglot
