#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// The whole lines around an edit that can be read without the rest of the page, to see what the edit does.
/// Nothing for an edit that the reading of other lines may depend on, and for a kind of document in which
/// that is not known.
std::optional<Range> excerptAround(const ParsedDocument& document, const Edit& edit);

/// The document's own blocks that begin within `range`, with the sections around them opened up.
QList<const Node*> blocksWithin(const Tree& tree, Range range);

} // namespace diglot
