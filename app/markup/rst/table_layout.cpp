#include "markup/rst/table_layout.h"

#include "markup/rst/block_parser.h"
#include "text/characters.h"

namespace diglot::rst {

Columns::Columns(const Line& line) : line_(line) {
    starts_.reserve(line.text.size() + 1);
    for (Index at = 0; at < line.text.size(); ++at) {
        const int width = line.text[at].isLowSurrogate() ? 0 : displayWidth(characterAt(line.text, at));
        if (width > 0)
            starts_.append(at);
        if (width > 1)
            starts_.append(at + (line.text[at].isHighSurrogate() ? 2 : 1));
    }
    starts_.append(line.text.size());
}

QChar Columns::at(Index column) const {
    return column < width() && starts_[column] < starts_[column + 1] ? line_.text[starts_[column]] : u' ';
}

Line Columns::slice(Index from, Index to) const {
    const Index begin = starts_[std::min(from, width())];
    return line_.mid(begin, starts_[std::min(std::max(from, to), width())] - begin);
}

Node buildTable(Context& context, Place place, const TableLayout& layout) {
    Node table(Kind::Table, place);
    Node& group = table.add(Kind::TableGroup).set("cols", QString::number(layout.widths.size()));
    for (const Index width : layout.widths)
        group.add(Kind::ColumnSpec).set("colwidth", QString::number(width));
    Node head(Kind::TableHead, place);
    Node body(Kind::TableBody, place);
    for (Index number = 0; number < layout.rows.size(); ++number) {
        const auto& cells = layout.rows[number];
        Node& row = (number < layout.headRows ? head : body)
                        .add({Kind::Row, cells.isEmpty() ? place : cells.first().place});
        for (const TableCell& cell : cells) {
            Node& node = row.add({Kind::Cell, cell.place});
            if (cell.moreRows > 0)
                node.set("morerows", QString::number(cell.moreRows));
            if (cell.moreColumns > 0)
                node.set("morecols", QString::number(cell.moreColumns));
            readBlocks(context, cell.lines, node);
        }
    }
    if (layout.headRows > 0)
        group.add(std::move(head));
    group.add(std::move(body));
    return table;
}

} // namespace diglot::rst
