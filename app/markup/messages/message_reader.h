#pragma once

#include "markup/read.h"

namespace diglot {

/// How Sphinx reads the translation of a message.
enum class MessageForm : quint8 {
    Paragraph,
    Title,
    /// Text that has no markup, such as a toctree's caption.
    Plain,
    /// The same, with its lines kept.
    Code,
};

struct PublishedMessage {
    enum Loss : quint8 { Nothing, AfterFirstParagraph, All };

    /// Inline nodes, with places in the translation.
    Nodes content;
    QList<Problem> problems;
    Loss loss = Nothing;
};

/// Reads translations as Sphinx does: each alone, and in the markup of its page, whatever its original was
/// in.
class MessageReader {
public:
    MessageReader(const DocumentId& page, ReadOptions options);

    PublishedMessage read(const QString& translation, MessageForm form) const;

private:
    Tree treeOf(const QString& text) const;

    const DocumentId page_;
    ReadOptions options_;
};

} // namespace diglot
