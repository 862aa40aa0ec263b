#pragma once

#include "markup/kind.h"
#include "text/range.h"

#include <QList>

#include <string_view>

namespace diglot {

/// Where a node was written: a range in the document `Tree::documents[document]`.
struct Place {
    Range range;
    int document = 0;

    bool operator==(const Place&) const = default;
};

struct Attribute {
    std::string_view name; ///< Always a string literal.
    QString value;
};

/// An element or a run of text. reST, Markdown and docstrings all read into these.
struct Node {
    Node() = default;
    Node(Kind kind, Place place, QString text = {});

    bool has(std::string_view name) const;
    QString get(std::string_view name) const;
    Node& set(std::string_view name, const QString& value = QStringLiteral("1"));
    /// Adds to the space-separated `classes`.
    Node& addClass(const QString& names);
    /// Adds to `names`, which holds one to a line.
    Node& addName(const QString& name);
    QStringList names() const;

    /// Returns the child, valid until the next one is added.
    Node& add(Node child);
    Node& add(Kind childKind, QString childText = {}) {
        return add({childKind, place, std::move(childText)});
    }
    const Node* child(Kind childKind) const;
    /// The text that a reader sees, without markup.
    QString plainText() const;

    Kind kind = Kind::Text;
    Place place;
    /// The content of an element that holds only text. It comes before any children.
    QString text;
    QList<Attribute> attributes;
    QList<Node> children;
};

using Nodes = QList<Node>;

/// Calls `visitor` on `node` and all below it, in document order.
template <typename NodeType, typename Visitor>
void visit(NodeType& node, const Visitor& visitor) {
    visitor(node);
    for (auto& child : node.children)
        visit(child, visitor);
}

/// A reference name as it is compared: in lower case, with single spaces.
QString normalizedName(const QString& name);

} // namespace diglot

// Lists of these grow by moving their memory, and not each element.
Q_DECLARE_TYPEINFO(diglot::Attribute, Q_RELOCATABLE_TYPE);
Q_DECLARE_TYPEINFO(diglot::Node, Q_RELOCATABLE_TYPE);
