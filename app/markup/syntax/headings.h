#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// How the title of a section is written.
struct Heading {
    /// `section` must be one of the text's own. Its level and scope are left unset.
    static Heading of(const QString& text, const Node& section);

    /// Edits that give it another level. In reST that takes the level's `newStyle`.
    QList<Edit> respelled(const QString& text, int newLevel, const QString& newStyle) const;
    /// The columns that its adornments must cover.
    Index width(const QString& text) const;
    /// Edits that fit its adornments to a title of this width. Lines that were longer on purpose only grow.
    QList<Edit> fittedTo(const QString& text, Index newWidth) const;

    const Node* section = nullptr;
    /// What holds the sections that count their levels together: the document, or a directive's body.
    const Node* scope = nullptr;
    /// From 1.
    int level = 0;
    /// In reST the adornment's character, twice if it stands above too. Empty in Markdown.
    QString style;
    Range words, over, under, whole;
};

/// The level within `node`, where `outer` is that around it. The body of a directive counts afresh, unless it
/// is only conditional.
int levelWithin(const Node& node, int outer);
/// The document's own, in order.
QList<Heading> headingsOf(const ParsedDocument& document);
/// The style that this level has in the scope. For a new level it is `preferred`, or else another that is
/// free.
QString styleOfLevel(const QList<Heading>& headings, const Node* scope, int level,
                     const QString& preferred = {});
/// A new heading. An empty style gives Markdown.
QString writtenHeading(const QString& words, int level, const QString& style);
/// False where the lines around `offset` cannot be a reST title, which is known without a tree.
bool mayBeInTitle(const QString& text, Index offset);

} // namespace diglot
