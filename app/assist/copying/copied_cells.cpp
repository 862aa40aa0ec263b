#include "assist/copying/copied_cells.h"

#include "markup/notebook/notebook_reader.h"
#include "markup/syntax/headings.h"
#include "markup/syntax/margins.h"

namespace diglot {
namespace {

using namespace notebook;

bool isOutermost(const NodePath& path) {
    return std::all_of(path.begin(), path.end() - 1,
                       [](const Node* node) { return isOneOf(*node, {Kind::Document, Kind::Section}); });
}

Range rangeOf(const ParsedDocument& document, const NodePath& path) {
    if (path.last()->kind == Kind::Title)
        return Heading::of(document.text, *path[path.size() - 2]).whole;
    return {path.last()->place.range.begin, endOfBlock(document, path)};
}

CellSpan cellAround(const QString& text, Index offset) {
    const QList<CellSpan> cells = cellsIn(text);
    return cells.value(cellNumberAt(cells, offset));
}

bool isBlank(const QString& text, Range range) {
    return range.isEmpty() || range.of(text).trimmed().isEmpty();
}

// Where the other language is a plain page, its Python examples stand for code cells.
CellType typeOfCopy(const ParsedDocument& source, const Node& copied) {
    if (isWholeCell(copied))
        return copied.kind == Kind::Raw ? CellType::Raw : CellType::Code;
    const bool isExample = !isNotebook(source.id) && copied.kind == Kind::LiteralBlock &&
                           copied.get("language").startsWith(u"py") && !copied.text.startsWith(u">>>");
    return isExample ? CellType::Code : CellType::Markdown;
}

} // namespace

std::optional<Edit> copiedAsCell(const ParsedDocument& source, const CounterpartPlace& place,
                                 const ParsedDocument& target, const QString& markdown) {
    if (place.copied.isEmpty() || (!place.neighbour.isEmpty() && !isOutermost(place.neighbour)))
        return {};
    const Node& copied = *place.copied.last();
    const CellType type = typeOfCopy(source, copied);
    const QString cell =
        borderOf(type) + u'\n' + (type == CellType::Markdown ? markdown : bodyOf(copied.text));
    if (place.neighbour.isEmpty())
        return Edit{{target.text.size(), target.text.size()}, target.text.isEmpty() ? cell : u'\n' + cell};

    const Range neighbour = rangeOf(target, place.neighbour);
    const CellSpan host = cellAround(target.text, neighbour.begin);
    const bool isAfter = place.side == Side::After;
    const bool isAtEdge = isBlank(target.text, isAfter ? Range{neighbour.end, host.whole().end}
                                                       : Range{host.border.end, neighbour.begin});
    // A copy is parted from its neighbour by a border where the original is.
    const Range own = rangeOf(source, place.copied);
    const CellSpan home = cellAround(source.text, own.begin);
    const bool isApart =
        isNotebook(source.id) &&
        isBlank(source.text, isAfter ? Range{home.border.end, own.begin} : Range{own.end, home.whole().end});
    if (type == CellType::Markdown && host.type == CellType::Markdown && !(isApart && isAtEdge))
        return {};
    const Index edge = isAfter ? host.whole().end : host.border.begin;
    const Index at = isAtEdge ? edge : isAfter ? neighbour.end : neighbour.begin;
    // Within a cell, the rest needs a border again.
    const QString cells = isAtEdge ? cell : cell + u'\n' + borderOf(host.type);
    return Edit{{at, at}, isAfter ? QString(u'\n' + cells) : cells + u'\n'};
}

} // namespace diglot
