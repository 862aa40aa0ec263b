#include "assist/editing/table_typing.h"

#include "markup/syntax/table_columns.h"
#include "text/changes.h"
#include "text/characters.h"
#include "text/line_index.h"

namespace diglot {
namespace {

std::optional<ColumnEnd> columnEndAt(const TextSite& site) {
    if (!site.isMarkup() || site.isMarkdown() ||
        !lineAt(site.text, site.selection.begin).contains(site.selection) ||
        !mayBeInRuledTable(site.text, site.selection.begin))
        return {};
    const auto end = ColumnEnd::after(site.parsed(), site.selection.begin);
    return end && site.selection.end <= end->offset ? end : std::nullopt;
}

} // namespace

bool isInRuledCell(const TextSite& site) {
    return columnEndAt(site).has_value();
}

QList<Edit> bordersAfterTyping(const TextSite& before, const QString& typed) {
    const auto end = columnEndAt(before);
    const Range line = lineAt(before.text, before.selection.begin);
    const Index growth = typed.size() - before.text.size();
    if (!end || line.begin > typed.size() ||
        lineAt(typed, line.begin) != Range{line.begin, line.end + growth})
        return {};
    // Deleting may have taken a border, and then the writer is redrawing the table.
    const Index border = end->offset + growth;
    if (border < line.begin ||
        Range{border, line.end + growth}.of(typed) != Range{end->offset, line.end}.of(before.text) ||
        Range{line.begin, border}.of(typed).count(u'|') <
            Range{line.begin, end->offset}.of(before.text).count(u'|'))
        return {};
    const Index excess = displayWidth(Range{line.begin, border}.of(typed)) - end->column;
    if (excess < 0)
        return end->offset < line.end ? QList{Edit{{border, border}, QString(-excess, u' ')}} : QList<Edit>();
    Index padding = border;
    while (padding > before.selection.end + growth && typed[padding - 1] == u' ')
        --padding;
    const Index given = std::clamp<Index>(border - padding - end->leastPadding, 0, excess);
    QList<Edit> edits = excess > given ? end->widenedBy(before.text, excess - given) : QList<Edit>();
    for (Edit& edit : edits)
        edit = edit.shifted(edit.range.begin > line.end ? growth : 0);
    if (given > 0)
        edits.append(Edit{{border - given, border}, {}});
    return inOrder(edits);
}

} // namespace diglot
