#pragma once

#include "markup/syntax/markup_writer.h"

namespace diglot {

/// Spells parts of one document for another, with a mark before their prose and without a margin. Within one
/// markup it keeps the source as it was written.
class CopiedText {
public:
    CopiedText(const ParsedDocument& source, MarkupWriter::Markup markup, QString mark)
        : source_(source), markup_(markup), mark_(std::move(mark)),
          keepsSource_(source.isMarkdown() == (markup != MarkupWriter::Rst)) {}

    Result<QString> block(const NodePath& path) const;
    Result<QString> item(const NodePath& path, const QString& marker) const;
    Result<QString> title(const Node& section) const;
    /// A cell that spans columns is followed by empty ones.
    Result<QStringList> cells(const NodePath& row) const;

private:
    using Leads = QHash<const Node*, QString>;

    Leads leadsIn(const Node& node) const;
    QString markedSource(const NodePath& path, Range range) const;

    const ParsedDocument& source_;
    const MarkupWriter::Markup markup_;
    const QString mark_;
    const bool keepsSource_;
};

} // namespace diglot
