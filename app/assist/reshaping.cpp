#include "assist/reshaping.h"

#include "assist/text_table.h"
#include "assist/title_editing.h"
#include "text/line_index.h"

namespace diglot {
namespace {

// The lines around `offset` up to a blank one on each side, which hold any title or table that is there.
Range passageAt(const QString& text, Index offset) {
    Range passage = lineAt(text, offset);
    while (passage.begin > 0 && !lineAt(text, passage.begin - 1).of(text).trimmed().isEmpty())
        passage.begin = lineAt(text, passage.begin - 1).begin;
    while (passage.end < text.size() && !lineAt(text, passage.end + 1).of(text).trimmed().isEmpty())
        passage.end = lineAt(text, passage.end + 1).end;
    return passage;
}

// `edits` lie within the passage, and keep its lines.
std::optional<QString> reshaped(const QString& address, const QString& passage, const QList<Edit>& edits) {
    const Index at = edits.first().range.begin;
    const TextSite before{address, passage, {at, at}};
    const TextSite after{address, withEdits(passage, edits), {at, at}};
    if (const auto width = titleWidthAt(before))
        return withEdits(after.text, fittedAdornments(after, *width));
    const auto table = TextTable::at(before) ? TextTable::at(after) : std::nullopt;
    return table ? std::optional(withEdits(after.text, {table->drawn().edit})) : std::nullopt;
}

} // namespace

QList<Edit> keptInShape(const QString& address, const QString& text, const QList<Edit>& edits) {
    const QList<Edit> ordered = inOrder(edits);
    // Markdown needs neither.
    if (formatOf(address) == Format::Markdown || formatOf(address) == Format::Python)
        return ordered;
    QList<Edit> result;
    for (auto next = ordered.begin(); next != ordered.end();) {
        const Range passage = passageAt(text, next->range.begin);
        const auto first = next;
        QList<Edit> within;
        bool keepsLines = true;
        for (; next != ordered.end() && next->range.begin <= passage.end; ++next) {
            within.append(next->shifted(-passage.begin));
            keepsLines &= !next->text.contains(u'\n') && !next->range.of(text).contains(u'\n');
        }
        const QString old = passage.of(text).toString();
        if (const auto shaped = keepsLines ? reshaped(address, old, within) : std::nullopt)
            result.append(difference(old, *shaped).shifted(passage.begin));
        else
            std::copy(first, next, std::back_inserter(result));
    }
    return result;
}

} // namespace diglot
