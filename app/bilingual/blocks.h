#pragma once

#include "markup/tree.h"
#include "project/page.h"
#include "project/settings/dialect.h"

namespace diglot {

/// A paragraph, heading, list item, parameter or piece of code: the unit of alignment and staleness.
struct Block {
    enum Type : quint8 {
        Heading,
        Signature,
        Paragraph,
        Item,
        Parameter,
        Row,
        Code,
        Formula,
        Image,
        Listing,
        Html
    };

    bool isProse() const { return type <= Row && type != Signature; }
    /// False for what an `include` brought in.
    bool isOwn() const { return node.place.document == 0; }

    Type type = Paragraph;
    /// The paragraph, title, row and so on.
    Node node;
    /// Its own text, with any bullet or name before it.
    Range range;
    /// For an item or parameter, with the blocks nested in it. For a heading, with its underline.
    Range whole;
    /// How many sections enclose a heading, or how many items enclose anything else.
    int depth = 0;
    /// The number of the entry that it describes, or -1.
    Index entry = -1;
    /// The part of an API description that it opens or lies in, such as `returns`.
    QString role;
    /// A parameter's name, for the blocks nested in it too.
    QString name;
    /// The type of a docstring's parameter or result.
    QString typeName;
    /// The type of the note or warning around it.
    QString admonition;
};
using Blocks = QList<Block>;

/// A document as a flat run of blocks. `entries` are those that the tree describes.
Blocks blocksOf(const Tree& tree, const QString& text, const QList<Entry>& entries, const Dialect& dialect);

} // namespace diglot
