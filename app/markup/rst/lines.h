#pragma once

#include "markup/node.h"
#include "text/mapped_text.h"

namespace diglot::rst {

/// Text to be parsed, and the way back to the document that it came from.
struct Source {
    MappedText mapped;
    int document = 0;
    /// For included text, the text that included it.
    const Source* includer = nullptr;

    const QString& text() const { return mapped.text(); }
    Place place(Range part) const { return {mapped.sourceRange(part), document}; }
};

/// Part of one line of a source, with no trailing space.
struct Line {
    const Source* source = nullptr;
    QStringView text;

    bool isBlank() const { return text.isEmpty(); }
    bool isIndented() const { return text.startsWith(u' '); }
    Index indent() const;
    Line mid(Index from, Index size = -1) const;
    Line trimmed() const { return mid(indent()); }
    /// Its range within the source's text.
    Range span() const;
    Place place() const { return source->place(span()); }
};

using Lines = QList<Line>;

Lines splitLines(const Source& source);
Source joinLines(const Lines& lines);
QString textOf(const Lines& lines);
/// From the first character of the lines to the last.
Place placeOf(const Lines& lines);
Lines withoutBlankEnds(Lines lines);
/// Removes the indentation that the lines from `first` on share.
Lines dedented(Lines lines, Index first = 0);

} // namespace diglot::rst
