#pragma once

#include "assist/copying/counterpart_place.h"
#include "markup/syntax/headings.h"

namespace diglot {

/// The headings of a document, found once for any number of copies.
struct HeadingList {
    explicit HeadingList(const ParsedDocument& document);
    /// Null unless `title` is one of them.
    const Heading* of(const Node& title) const;

    QList<Heading> all;
};
using HeadingLists = std::map<DocumentId, HeadingList>;

/// The edits of the other document that copy one block, and what must come of them.
struct Insertion {
    /// A block, or one that adds to the list or table that begins at `at`.
    enum Form : quint8 { Block, Heading, Item, Row };

    static Result<Insertion> of(const Project& project, const PageReading& page, const BlockAt& lone,
                                HeadingLists& headings);

    QList<Edit> edits;
    Form form = Block;
    Index at = 0;
    /// The level of the heading, or how many items or rows there were.
    Index count = 0;
    /// Whether it would be written the same after other copies of its form: for an item or a row, in its list
    /// or table.
    bool standsAlone = true;
    /// How much deeper a heading is than its original.
    int levelShift = 0;
    /// Whether it is put right after a block.
    bool follows = false;
    /// In the source.
    Range copied;
};

/// Fails unless all else in `target` is read as it was, and each insertion as it is meant. `edits` are those
/// of them all, in order.
Result<> requireArrived(const ParsedDocument& target, const QList<Insertion>& insertions,
                        const QList<Edit>& edits);

} // namespace diglot
