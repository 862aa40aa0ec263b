#pragma once

#include "markup/tree.h"
#include "text/mapped_text.h"

namespace diglot {

/// What a stretch of source is. The editor's theme decides how each looks.
enum class Ink : quint8 {
    Title,
    Strong,
    Emphasis,
    Literal,
    Link,
    Math,
    Comment,
    Mistake,
    Punctuation,
    Keyword,
    Argument,
    Option
};

struct ColourSpan {
    Range range;
    Ink ink;
};

/// Code within markup, for a highlighter of its language.
struct EmbeddedCode {
    MappedText code;
    QString language;
};

struct Colouring {
    /// Later spans are painted over earlier ones.
    QList<ColourSpan> spans;
    QList<EmbeddedCode> code;
};

/// The colours of a document's `text`, from its tree before anything is resolved.
Colouring colouringOf(const Tree& tree, const QString& text);

} // namespace diglot
