#include "markup/markdown/message_lines.h"

#include <QRegularExpression>

namespace diglot::markdown {

rst::Lines paragraphLines(const rst::Line& block, Index margin) {
    rst::Lines lines;
    for (QStringView text : block.text.split(u'\n')) {
        Index skipped = 0;
        while (!lines.isEmpty() && skipped < std::min(margin, text.size()) &&
               (text[skipped].isSpace() || text[skipped] == u'>'))
            ++skipped;
        lines.append({block.source, text.sliced(skipped)});
    }
    return lines;
}

rst::Lines headingLines(const rst::Line& block) {
    static const QRegularExpression hashed(R"(\A#{1,6}(?:[ \t]+|\z)(.*?)(?:(?:\A|[ \t]+)#+)?[ \t]*\z)");
    if (const auto match = hashed.matchView(block.text); match.hasMatch())
        return {{block.source, match.capturedView(1)}};
    rst::Lines lines = paragraphLines(block, 0);
    // cmark may end an underlined heading a line late.
    const auto underline = std::ranges::find_if(lines.begin() + 1, lines.end(), [](const rst::Line& line) {
        const QStringView text = line.text.trimmed();
        return text.count(u'=') == text.size() || text.count(u'-') == text.size();
    });
    lines.erase(underline, lines.end());
    return lines;
}

rst::Lines cellsOfRow(const rst::Line& row) {
    QStringView text = row.text.trimmed();
    while (text.startsWith(u'>'))
        text = text.sliced(1).trimmed();
    rst::Lines cells;
    Index begin = text.startsWith(u'|') ? 1 : 0;
    for (Index at = begin; at <= text.size(); ++at) {
        if (at == text.size() || (text[at] == u'|' && (at == 0 || text[at - 1] != u'\\')))
            cells.append({row.source, Range{std::exchange(begin, at + 1), at}.of(text).trimmed()});
    }
    return cells;
}

} // namespace diglot::markdown
