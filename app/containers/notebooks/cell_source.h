#pragma once

#include "containers/notebooks/json_style.h"

namespace diglot::notebook {

/// A cell's source with LF line ends. Jupyter's `[]` is one empty line, to type in. A cell whose last line
/// was deleted has nothing, and is spelled `[""]`, so that every text reads back as it was written.
using Source = std::optional<QString>;

Source sourceOf(JsonValue value);
/// Spells `source` in the form of `stored`, whose lines keep their spelling wherever they remain.
QString spelledLike(JsonValue stored, const Source& source, JsonStyle style);

/// Where each character of the source stands in the value's spelling, and then where the source ends.
QList<Index> placesIn(JsonValue value);

} // namespace diglot::notebook
