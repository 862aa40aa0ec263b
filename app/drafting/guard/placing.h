#pragma once

#include "drafting/pieces.h"

namespace diglot {

/// Other words for a piece, with the margins that they need there.
struct Placement {
    Piece piece;
    QString written;
};

/// A document with other words in some of its pieces.
struct Placed {
    /// Reads the result. It fails if anything but the content of those pieces is read differently.
    static Result<Placed> of(const ParsedDocument& document, const QList<Placement>& placements);

    /// With those that fit underlines and the borders of tables.
    QList<Edit> edits;
    ParsedDocument after;
    /// For each placement, where its words are afterwards and what holds them.
    QList<Range> ranges;
    Nodes holders;
};

/// Words as they must be written in a piece: with its margin, or with the quotes that a value needs.
QString spelledIn(const ParsedDocument& document, const Piece& piece, const QString& text);
/// The same, keeping the line breaks around what stays the same, and wrapping English that was wrapped.
QString laidOutIn(const ParsedDocument& document, const Piece& piece, const QString& text, Language language);

} // namespace diglot
