#include "text/changes.h"

#include "text/line_diff.h"
#include "text/line_index.h"

#include <algorithm>

namespace diglot {

void addChanges(Changes& changes, const Changes& more) {
    for (const auto& [id, edits] : more.asKeyValueRange())
        changes[id] += edits;
}

bool collide(const Edit& first, const Edit& second) {
    return first.range.begin == second.range.begin ||
           (first.range.begin < second.range.end && second.range.begin < first.range.end);
}

QList<Edit> inOrder(QList<Edit> edits) {
    std::ranges::stable_sort(edits, {},
                             [](const Edit& edit) { return std::pair(edit.range.begin, edit.range.end); });
    QList<Edit> kept;
    for (const Edit& edit : std::as_const(edits)) {
        if (kept.isEmpty() || (edit.range.begin >= kept.last().range.end && edit != kept.last()))
            kept.append(edit);
    }
    return kept;
}

QString withEdits(const QString& text, const QList<Edit>& edits) {
    QString result;
    Index copied = 0;
    for (const Edit& edit : inOrder(edits)) {
        result.append(Range{copied, edit.range.begin}.of(text)).append(edit.text);
        copied = edit.range.end;
    }
    return result.append(QStringView(text).mid(copied));
}

QList<Edit> editsBetween(const QString& before, const QString& after) {
    // Each line is taken with the line end before it, so that a last line without one is no special case.
    const QString old = u'\n' + before;
    const QString now = u'\n' + after;
    const auto spanOf = [](const LineIndex& index, Range lines) {
        return Range{index.line(lines.begin).end, index.line(lines.end).end};
    };
    const LineIndex oldLines(old);
    const LineIndex newLines(now);
    QList<Edit> edits;
    for (const Hunk& hunk : diffLines(before, after)) {
        const Range replaced = spanOf(oldLines, hunk.before);
        Edit edit =
            difference(replaced.of(old), spanOf(newLines, hunk.after).of(now)).shifted(replaced.begin - 1);
        if (edit.range.begin < 0) // Whole lines come or go at the very start.
            edit = {{0, edit.range.size()}, edit.text.isEmpty() ? QString() : edit.text.mid(1) + u'\n'};
        edits.append(edit);
    }
    return edits;
}

} // namespace diglot
