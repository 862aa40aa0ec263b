#include "markup/parsed_document.h"

namespace diglot {
namespace {

// The cells of a drawn table overlap, so each branch that touches the offset is tried, and the smallest
// node wins.
template <typename Test>
void search(NodePath& path, Index offset, const Test& isWanted, NodePath& best) {
    const Node& node = *path.constLast();
    const bool touches = node.place.document == 0 && node.place.range.touches(offset);
    if (touches && isWanted(node) &&
        (best.isEmpty() || node.place.range.size() <= best.constLast()->place.range.size()))
        best = path;
    // A section that an included file opens goes on in this document, beyond the range of those around it.
    if (!touches && node.place.document == 0 && node.kind != Kind::Section)
        return;
    for (const Node& child : node.children) {
        path.append(&child);
        search(path, offset, isWanted, best);
        path.removeLast();
    }
}

// Children nearly always stand in the order of the text, and a block can then be reached by halving. Empty
// if it is not.
NodePath directPathTo(const Node& root, const Node& copy) {
    const Index offset = copy.place.range.begin;
    NodePath path{&root};
    Index found = 0;
    while (!path.constLast()->children.isEmpty()) {
        const Nodes& children = path.constLast()->children;
        const auto next = std::partition_point(children.begin(), children.end(), [offset](const Node& each) {
            return each.place.range.begin <= offset;
        });
        if (next == children.begin())
            break;
        path.append(&*(next - 1));
        found = path.constLast()->kind == copy.kind && path.constLast()->place == copy.place ? path.size()
                                                                                             : found;
    }
    return path.first(found);
}

template <typename Test>
NodePath pathWhere(const Node& root, Index offset, const Test& isWanted) {
    NodePath path{&root}, best;
    search(path, offset, isWanted, best);
    return best;
}

} // namespace

ParsedDocument ParsedDocument::of(const DocumentId& id, const QString& text, const Reader& reader) {
    return {id, text, reader ? reader(text) : readDocument(id, text, {}), reader};
}

ParsedDocument ParsedDocument::edited(const QList<Edit>& edits) const {
    return of(id, withEdits(text, edits), reader);
}

const Node* ParsedDocument::nodeAt(Index offset, Kinds kinds) const {
    const NodePath path = pathAt(offset, kinds);
    return path.isEmpty() ? nullptr : path.last();
}

NodePath ParsedDocument::pathAt(Index offset, Kinds kinds) const {
    return pathWhere(tree.root, offset,
                     [kinds](const Node& node) { return kinds.size() == 0 || isOneOf(node, kinds); });
}

NodePath ParsedDocument::pathTo(const Node& copy) const {
    if (NodePath path = copy.place.document == 0 ? directPathTo(tree.root, copy) : NodePath();
        !path.isEmpty())
        return path;
    return pathWhere(tree.root, copy.place.range.begin, [&copy](const Node& node) {
        return node.kind == copy.kind && node.place == copy.place;
    });
}

const Node* innermost(const NodePath& path, Kinds kinds) {
    const auto found =
        std::find_if(path.rbegin(), path.rend(), [kinds](const Node* node) { return isOneOf(*node, kinds); });
    return found == path.rend() ? nullptr : *found;
}

} // namespace diglot
