#include "assist/navigation/outline.h"

namespace diglot {
namespace {

void addItems(const Node& node, Index depth, QList<OutlineItem>& items) {
    const Node* title = node.kind == Kind::Section ? node.child(Kind::Title) : node.child(Kind::Signature);
    if (title && title->place.document == 0)
        items.append({title->plainText().simplified(), depth, title->place.range.begin});
    for (const Node& child : node.children)
        addItems(child, depth + (title ? 1 : 0), items);
}

} // namespace

QList<OutlineItem> outlineOf(const Tree& tree) {
    QList<OutlineItem> items;
    addItems(tree.root, 0, items);
    return items;
}

} // namespace diglot
