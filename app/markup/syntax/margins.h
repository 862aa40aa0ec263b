#pragma once

#include "markup/parsed_document.h"

namespace diglot {

// A margin is what starts each line of a nested block: indentation, and in Markdown the marks of quotations.

/// The margin that lines up with `offset`.
QString marginUnder(const ParsedDocument& document, Index offset);
/// The margin for further lines of the block at the end of `path`, or for a block after it.
QString marginOf(const ParsedDocument& document, const NodePath& path);
/// The range without the margin of its later lines.
QString withoutMargin(const ParsedDocument& document, QStringView text, const QString& margin);
/// Puts the margin before each line but the first, and leaves no trailing space.
QString withMargin(const QString& text, const QString& margin);
bool isBlankInMargin(QStringView line);

/// The end of the last line of the block at the end of `path`. A heading ends with its underline, an item
/// with all that is indented under it, and a paragraph with the code that it announces.
Index endOfBlock(const ParsedDocument& document, const NodePath& path);
/// The way to the code, table, heading or paragraph that a new block at `offset` would cut in two. Empty if
/// there is none.
NodePath blockAround(const ParsedDocument& document, Index offset);

} // namespace diglot
