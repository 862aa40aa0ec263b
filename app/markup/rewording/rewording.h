#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// An edit within one line that changes the words of one run of text or of one block of code, or only the
/// spaces at the line's end. All else in the tree stays as it is, and only moves.
struct Rewording {
    /// Reads only the blocks around the edit that turns `earlier.text` into `text`, with `earlier.reader`.
    /// Nothing if the edit does more, or if that cannot be ruled out. The page must not include itself.
    static std::optional<Rewording> between(const ParsedDocument& earlier, const QString& text);

    /// Where a position of the earlier tree is now.
    Index moved(Index position) const;
    Range moved(Range range) const { return {moved(range.begin), moved(range.end)}; }
    /// Whether this node of the earlier tree is the one that has other words now.
    bool changes(const Node& node) const;
    /// What the earlier tree, or one that was resolved from it, is now.
    Tree appliedTo(Tree tree) const;

    Edit edit;
    /// The node without children whose text changed. Nothing if only spaces did.
    std::optional<Node> before;
    Node after;
};

} // namespace diglot
