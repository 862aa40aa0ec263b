#include "assist/editing/table_pasting.h"

#include "markup/structure.h"
#include "markup/syntax/margins.h"
#include "markup/syntax/text_table.h"
#include "text/line_index.h"

namespace diglot {

MaybeRewrite pastedTable(const TextSite& site, const QString& pasted) {
    QStringList lines = QString(pasted).remove(u'\r').split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    const Index tabs = lines.value(0).count(u'\t');
    const Range line = lineAt(site.text, site.selection.begin);
    // Lines that all begin with a tab are indented code.
    if (!site.isMarkup() || lines.size() < 2 || tabs == 0 || !site.selection.isEmpty() ||
        !line.of(site.text).trimmed().isEmpty() ||
        std::ranges::any_of(lines, [tabs](const QString& row) { return row.count(u'\t') != tabs; }) ||
        std::ranges::all_of(lines, [](const QString& row) { return row.startsWith(u'\t'); }) ||
        !blockAround(site.parsed(), line.begin).isEmpty())
        return {};
    QList<QStringList> rows;
    for (QString& each : lines)
        rows.append(each.replace("|", "\\|").split(u'\t'));
    TextTable table = TextTable::ofRows(site.isMarkdown() ? TableSource::Pipes : TableSource::Grid, rows);
    table.margin = line.of(site.text).toString();
    const auto gapTo = [&site](Index offset) {
        return offset < 0 || offset > site.text.size() ||
                       lineAt(site.text, offset).of(site.text).trimmed().isEmpty()
                   ? QString()
                   : u"\n"_s;
    };
    Rewrite rewrite = Rewrite::typing(line, gapTo(line.begin - 1) + table.margin + table.drawn().text);
    rewrite.edits[0].text += gapTo(line.end + 1);
    // Where a table would change what is around it, the cells are pasted as they are.
    return requireRestKept(site.parsed(), site.parsed().edited(rewrite.edits), rewrite.edits)
               ? rewrite
               : MaybeRewrite();
}

} // namespace diglot
