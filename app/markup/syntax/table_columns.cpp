#include "markup/syntax/table_columns.h"

#include "text/characters.h"
#include "text/line_index.h"

namespace diglot {
namespace {

bool isBorder(QStringView line, QStringView signs) {
    line = line.trimmed();
    return line.size() > 2 && std::ranges::all_of(line, [signs](QChar each) { return signs.contains(each); });
}

// The end of a line that is too short.
Index offsetOfColumn(QStringView text, Range line, Index column) {
    Index at = line.begin;
    for (Index width = 0; at < line.end && width < column;) {
        const Index size = text[at].isHighSurrogate() && at + 1 < line.end ? 2 : 1;
        width += displayWidth(text.sliced(at, size));
        at += size;
    }
    return at;
}

} // namespace

bool mayBeInRuledTable(QStringView text, Index offset) {
    constexpr int mostLinesUp = 100;
    Range line = lineAt(text, offset);
    if (line.of(text).trimmed().startsWith(u'|'))
        return true;
    for (int count = 0; count < mostLinesUp && line.begin > 0; ++count) {
        const Range below = std::exchange(line, lineAt(text, line.begin - 1));
        // A border with an empty line under it has ended its table.
        if (isBorder(line.of(text), u"= ") && line.of(text).trimmed().contains(u' '))
            return !below.of(text).trimmed().isEmpty();
    }
    return false;
}

std::optional<ColumnEnd> ColumnEnd::after(const ParsedDocument& document, Index offset) {
    const QStringView text = document.text;
    const auto table = TableSource::at(document, offset);
    const Range line = lineAt(text, offset);
    if (!table || !table->table || !table->isRuled() || table->range.of(text).contains(u'\t') ||
        isBorder(line.of(text), u"+-= "))
        return {};
    const bool isGrid = table->form == TableSource::Grid;
    const QStringView top = lineAt(text, table->range.begin).of(text);
    const Index first = table->range.begin - lineAt(text, table->range.begin).begin;
    const Index cursor = displayWidth(Range{line.begin, offset}.of(text));
    if (displayWidth(top) != top.size() || cursor < first + (isGrid ? 1 : 0))
        return {};
    for (Index column = std::max<Index>(cursor, 1); column < top.size(); ++column) {
        const Index at = offsetOfColumn(text, line, column);
        if (isGrid ? top[column] == u'+' && at < line.end && text[at] == u'|'
                   : top[column] == u' ' && top[column - 1] == u'=' && (at == line.end || text[at] == u' '))
            return ColumnEnd{*table, column, at, isGrid ? 1 : 0};
    }
    return {};
}

QList<Edit> ColumnEnd::widenedBy(QStringView text, Index width) const {
    const bool isGrid = table.form == TableSource::Grid;
    QList<Edit> edits;
    for (Index next = table.range.begin; next < table.range.end;) {
        const Range line = lineAt(text, next);
        const Index at = offsetOfColumn(text, line, column);
        const bool isRule = isGrid ? at < line.end && text[at] == u'+' : isBorder(line.of(text), u"-= ");
        next = line.end + 1;
        if (line.touches(offset) || (!isGrid && at == line.end && !(isRule && line.size() == column)))
            continue;
        if (at == line.begin ||
            (at < line.end && !(isGrid ? QStringView(u"+|") : QStringView(u" ")).contains(text[at])))
            return {};
        edits.append({{at, at},
                      QString(width, isRule && QStringView(u"-=").contains(text[at - 1]) ? text[at - 1]
                                                                                         : QChar(u' '))});
    }
    return edits;
}

} // namespace diglot
