#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// Writes nodes of one document in reST or in Markdown, whichever they were read from. Options that the other
/// markup cannot say are left out, but never text: what it cannot write at all makes it fail.
class MarkupWriter {
public:
    enum Markup : quint8 { Rst, Markdown, Myst, PythonMarkdown, Mdx, VitePress, Hugo };

    /// `leads` has text to put at the start of some paragraphs.
    MarkupWriter(const ParsedDocument& source, Markup markup, QHash<const Node*, QString> leads = {})
        : source_(source), markup_(markup), leads_(std::move(leads)) {}

    /// With no margin, and no line end after it.
    QString block(const Node& node);
    /// The blocks in a cell, an item or the like.
    QString content(const Node& parent);
    QString inlines(const Node& parent);

    /// The indentation of the further lines of an item with this marker.
    static QString hangingUnder(const QString& marker, Markup markup);

    /// Set once something could not be written.
    std::optional<Failure> failure;

private:
    QString inlineMarkup(const Node& node);
    QString link(const Node& node);
    QString list(const Node& node);
    QString table(const Node& node);
    QString admonition(const Node& node);
    QString image(const Node& node, const QString& caption) const;
    QString fenced(const QString& info, const QString& body) const;
    QString escaped(QString text) const;
    QString unwritable(const Node& node);

    const ParsedDocument& source_;
    const Markup markup_;
    const QHash<const Node*, QString> leads_;
};

} // namespace diglot
