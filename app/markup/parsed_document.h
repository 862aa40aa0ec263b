#pragma once

#include "markup/read.h"
#include "text/changes.h"

namespace diglot {

/// From the root down to one node.
using NodePath = QList<const Node*>;
using Kinds = std::initializer_list<Kind>;
/// Reads any text as one document is read: with its address, its settings and the files that it includes.
using Reader = std::function<Tree(const QString& text)>;

/// One text of a document and its tree. Every command starts from one, and is verified on the next.
struct ParsedDocument {
    /// Without a reader, the document stands alone.
    static ParsedDocument of(const DocumentId& id, const QString& text, const Reader& reader = {});
    /// What the document would be after the edits.
    ParsedDocument edited(const QList<Edit>& edits) const;

    bool isMarkdown() const { return formatOf(id) == Format::Markdown; }
    QStringView sourceOf(const Node& node) const { return node.place.range.of(text); }

    /// The innermost of the document's own nodes that touch `offset`, of one of `kinds` if any are given.
    const Node* nodeAt(Index offset, Kinds kinds = {}) const;
    /// The way to that node. Empty if there is none.
    NodePath pathAt(Index offset, Kinds kinds = {}) const;
    /// The way to the node of which `copy` is a copy.
    NodePath pathTo(const Node& copy) const;

    DocumentId id;
    QString text;
    Tree tree;
    Reader reader;
};

inline bool isOneOf(const Node& node, Kinds kinds) {
    return std::ranges::find(kinds, node.kind) != kinds.end();
}
/// The last node on the path that is of one of the kinds, or null.
const Node* innermost(const NodePath& path, Kinds kinds);

} // namespace diglot
