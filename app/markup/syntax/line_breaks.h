#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// Whether a line that began with this text could be read as a list, a title, a quotation or a fence.
bool mayOpenBlock(QStringView text);
/// Whether a paragraph's lines are the writer's own layout: it has a forced break, or a line that some
/// generator reads as markup and Diglot does not.
bool hasLinesOfItsOwn(const ParsedDocument& document, const Node& paragraph);
/// Where a paragraph's words begin, which is after the line that names an alert.
Index startOfWords(const ParsedDocument& document, const Node& paragraph);

} // namespace diglot
