#include "markup/rst/constructs.h"
#include "markup/rst/inlines/inline_parser.h"
#include "markup/rst/markers.h"

namespace diglot::rst {
namespace {

Node nest(const Nodes& lines, const QList<Index>& indents, Range part, int depth) {
    Node block(Kind::LineBlock, lines[part.begin].place);
    const Index least = *std::min_element(indents.begin() + part.begin, indents.begin() + part.end);
    for (Index at = part.begin; at < part.end;) {
        Index end = at;
        while (depth < maxNesting && end < part.end && indents[end] > least)
            ++end;
        block.add(end > at ? nest(lines, indents, {at, end}, depth + 1) : lines[end++]);
        at = end;
    }
    return block;
}

} // namespace

Node nestedLineBlock(Place place, const Nodes& lines, const QList<Index>& indents) {
    Node block = nest(lines, indents, {0, lines.size()}, 0);
    block.place = place;
    return block;
}

bool readLineBlock(BlockParser& parser) {
    if (markerSize(parser.line().text, u"|") == 0)
        return false;
    const Place place = parser.line().place();
    Nodes lines;
    Nodes messages;
    QList<Index> indents;
    while (const Index marker = markerSize(parser.line().text, u"|")) {
        parser.context.mark(parser.line().mid(0, 1).place(), Mark::Punctuation);
        Index count = 1;
        while (parser.line(count).isIndented())
            ++count;
        // An empty line belongs to the block of the line above.
        indents.append(marker > 1 ? marker - 2 : indents.isEmpty() ? 0 : indents.constLast());
        Lines text = dedented(parser.take(count), 1);
        text[0] = text[0].mid(marker);
        if (text.size() > 1 && text[0].isBlank())
            text.removeFirst();
        lines.append(inlineElement(Kind::Line, parser.context, text, messages));
    }
    parser.add(nestedLineBlock(place, lines, indents));
    parser.add(messages);
    parser.requireBlankLine();
    return true;
}

} // namespace diglot::rst
