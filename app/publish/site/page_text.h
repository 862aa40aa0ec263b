#pragma once

#include "markup/node.h"

namespace diglot {

/// A part of a page that a link can lead to, and its words.
struct PagePart {
    enum Type : quint8 { Top, Section, Entry };

    Type type = Top;
    /// Empty for the top of the page.
    QString anchor;
    /// A heading, or an entry's full name.
    QString title;
    /// Without that of the parts within it. A line of code, or code within a line, follows a line feed.
    QString text;
    /// For an entry: what it is, such as `class`, the start of its description, and whether it is within
    /// another.
    QString kind, summary;
    bool isMember = false;
};

/// In the order of the page. The first is its top, with the heading that is the page's title.
QList<PagePart> partsOf(const Node& root);
/// The first paragraph of prose within a node, cut to a length.
QString summaryOf(const Node& node, Index longest);

} // namespace diglot
