#include "markup/markdown/leftovers.h"

#include <QRegularExpression>

#include <cmark-gfm.h>

namespace diglot::markdown {

QStringView surplusCells(QStringView row, int columns) {
    Index at = 0;
    while (at < row.size() && (row[at].isSpace() || row[at] == u'>'))
        ++at;
    // A bar at the start of the row closes no cell.
    for (++at; at < row.size() && columns > 0; ++at) {
        if (row[at] == u'|' && row[at - 1] != u'\\')
            --columns;
    }
    const QStringView rest = row.mid(at).trimmed();
    const bool hasText =
        std::ranges::any_of(rest, [](QChar each) { return !each.isSpace() && each != u'|'; });
    return hasText ? rest.chopped(rest.endsWith(u'|') ? 1 : 0).trimmed() : QStringView();
}

QList<Range> droppedFootnotes(cmark_node* document, QStringView text, const LineIndex& lines) {
    static const QRegularExpression opening(R"(\A {0,3}\[\^[^\]\s]+\]:)");
    if (!text.contains(u"[^"))
        return {};
    QList<bool> isRead(lines.count());
    for (cmark_node* block = cmark_node_first_child(document); block; block = cmark_node_next(block)) {
        const Index first = std::max(cmark_node_get_start_line(block), 1) - 1;
        for (Index line = first; line < std::min<Index>(cmark_node_get_end_line(block), lines.count());
             ++line)
            isRead[line] = true;
    }
    QList<Range> footnotes;
    bool isInFootnote = false;
    for (Index number = 0; number < lines.count(); ++number) {
        const Range line = lines.line(number);
        if (isRead[number]) {
            isInFootnote = false;
        } else if (opening.matchView(line.of(text)).hasMatch()) {
            isInFootnote = true;
            footnotes.append(line);
        } else if (isInFootnote && !line.of(text).trimmed().isEmpty()) {
            footnotes.last().end = line.end;
        }
    }
    return footnotes;
}

} // namespace diglot::markdown
