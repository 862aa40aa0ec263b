#include "assist/editing/line_shapes.h"

#include "markup/syntax/table_source.h"
#include "text/line_index.h"

namespace diglot {

LineShapes LineShapes::of(const ParsedDocument& document) {
    // Under the text after a directive's or a field's name, little room would be left.
    constexpr Index longestMarker = 8;
    constexpr Index bodyIndent = 3;
    LineShapes shapes;
    visit(document.tree.root, [&](const Node& node) {
        const Index begin = node.place.range.begin;
        if (node.place.document != 0 || (!shapes.tables.isEmpty() && shapes.tables.last().touches(begin)))
            return;
        if (node.kind == Kind::Table) {
            if (const TableSource table = TableSource::of(document, node); table.isDrawn())
                shapes.tables.append(table.range);
        } else if (node.kind == Kind::Paragraph) {
            const Range line = lineAt(document.text, begin);
            const Index first = line.begin + leadingSpace(line.of(document.text)).size();
            if (begin > first)
                shapes.hangs.append(begin - first <= longestMarker ? begin : first + bodyIndent);
        }
    });
    return shapes;
}

} // namespace diglot
