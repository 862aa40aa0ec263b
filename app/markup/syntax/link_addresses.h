#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// The address of a link or an image in Markdown, and where it is spelled.
struct LinkAddress {
    /// The edit that gives it another address. Nothing if its place is not known.
    std::optional<Edit> respelled(const QString& other) const;

    QString url;
    bool isImage = false;
    /// Whether it is written in HTML.
    bool isAuthored = false;
    /// The link, the image or the piece of HTML.
    const Node* node = nullptr;
    /// In the node, or in the definition that it refers to. Empty if it is written with escapes.
    Range range;
};

/// Those in one node of a text, and not in its children.
QList<LinkAddress> addressesIn(const QString& text, const Node& node);
/// All of a document's own below `root`.
QList<LinkAddress> addressesUnder(const QString& text, const Node& root);

} // namespace diglot
