#include "markup/python_markdown/reading.h"

namespace diglot::python_markdown {

Index Row::indent() const {
    return std::ranges::find_if(line.text, [](QChar each) { return each != u' '; }) - line.text.begin();
}

Node Reading::prose(Kind kind, const Rows& rows) {
    texts.append(rows);
    return Node(kind, placeOf(rows)).set("rows", QString::number(texts.size() - 1));
}

Rows Reading::rowsOf(const Node& node) const {
    return node.has("rows") ? texts[node.get("rows").toLongLong()] : Rows();
}

Row Reading::hold(const Row& first, Held content) {
    held.append(std::move(content));
    return {first.line, held.size() - 1};
}

Rows rowsOf(const rst::Lines& lines) {
    Rows rows;
    rows.reserve(lines.size());
    for (const rst::Line& line : lines) {
        const QStringView text = line.source->text();
        Range span = line.span();
        Index end = span.end;
        while (!line.isBlank() && end < text.size() && text[end] == u' ')
            ++end;
        if (end == text.size() || text[end] == u'\n')
            span.end = end;
        rows.append(Row{{line.source, text.sliced(span.begin, span.size())}});
    }
    return rows;
}

Place placeOf(RowSpan rows) {
    Place place = rows.front().place();
    const auto last = std::find_if(rows.rbegin(), rows.rend(), [&place](const Row& row) {
        return !row.isBlank() && row.line.source->document == place.document;
    });
    if (last != rows.rend())
        place.range.end = std::max(place.range.end, last->place().range.end);
    return place;
}

QString textOf(RowSpan rows) {
    QString text;
    for (const Row& row : rows)
        text.append(row.text()).append(u'\n');
    text.chop(1);
    return text;
}

Rows dedented(RowSpan rows, Index columns) {
    Rows result;
    result.reserve(Index(rows.size()));
    for (const Row& row : rows)
        result.append(row.indent() >= columns ? row.from(columns) : row);
    return result;
}

Index countIndented(RowSpan rows, Index columns) {
    return std::ranges::find_if(rows, [columns](const Row& row) { return row.indent() < columns; }) -
           rows.begin();
}

void removeAttribute(Node& node, std::string_view name) {
    node.attributes.removeIf([name](const Attribute& each) { return each.name == name; });
}

} // namespace diglot::python_markdown
