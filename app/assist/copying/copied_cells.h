#pragma once

#include "assist/copying/counterpart_place.h"

namespace diglot {

/// The edit that makes a copy a new cell of the notebook `target`. Nothing where the copy belongs in the
/// Markdown cell of its neighbour. `markdown` is the copy as it would be written there.
std::optional<Edit> copiedAsCell(const ParsedDocument& source, const CounterpartPlace& place,
                                 const ParsedDocument& target, const QString& markdown);

} // namespace diglot
