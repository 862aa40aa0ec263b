#pragma once

#include "markup/tree.h"

namespace diglot::test {

/// "kind(child child)", with text in quotes.
inline QString shapeOf(const Node& node) {
    QStringList parts;
    if (!node.text.isEmpty() && node.kind != Kind::SystemMessage)
        parts.append('"' + node.text + '"');
    for (const Node& child : node.children)
        parts.append(shapeOf(child));
    return node.kind == Kind::Text || node.kind == Kind::Document
               ? parts.join(' ')
               : elementName(node.kind) + '(' + parts.join(' ') + ')';
}

inline bool rangesNest(const Node& node) {
    return node.place.range.size() >= 0 && std::ranges::all_of(node.children, [&node](const Node& child) {
               return node.place.range.contains(child.place.range) && rangesNest(child);
           });
}

} // namespace diglot::test
