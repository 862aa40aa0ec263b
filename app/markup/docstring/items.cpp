#include "markup/docstring/items.h"

#include <QRegularExpression>

namespace diglot::docstring {

using rst::Line;
using rst::Lines;

Index dividingColon(QStringView line) {
    static const QRegularExpression skipped(R"(\G(?::[\w:+.-]{1,40}:`[^`]*`|``.*?``|`[^`]*>`|::+))");
    for (Index at = 0; at < line.size(); ++at) {
        if (line[at] != u':' && line[at] != u'`')
            continue;
        if (const auto match = skipped.matchView(line.left(at + 400), at); match.hasMatch())
            at = match.capturedEnd() - 1;
        else if (line[at] == u':')
            return at;
    }
    return -1;
}

Head headOf(const Line& line, const Section& section) {
    const Index colon = dividingColon(line.text);
    const Line none = line.mid(line.text.size());
    const Line before = line.mid(0, colon);
    const Line after = colon < 0 ? none : line.mid(colon + 1).trimmed();
    const bool namesType =
        section.role == u"raises" || section.role == u"returns" || section.role == u"yields";
    if (section.isUnderlined)
        return namesType && after.isBlank() ? Head{none, before, none} : Head{before, after, none};
    const Index open = before.text.indexOf(u'(');
    const Index close = before.text.lastIndexOf(u')');
    if (namesType)
        return {none, before, after};
    if (open <= 0 || close <= open + 1 || section.role == u"methods")
        return {before, none, after};
    return {before.mid(0, open), before.mid(open + 1, close - open - 1).trimmed(), after};
}

QList<Lines> itemsOf(const Lines& lines) {
    QList<Lines> items;
    for (Index begin = 0, end = 1; begin < lines.size(); begin = end++) {
        while (end < lines.size() && (lines[end].isBlank() || lines[end].indent() > lines[begin].indent()))
            ++end;
        items.emplace_back(lines.mid(begin, end - begin))[0] = lines[begin].trimmed();
    }
    return items;
}

} // namespace diglot::docstring
