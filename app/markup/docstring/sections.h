#pragma once

#include "markup/markup_settings.h"
#include "markup/rst/lines.h"

#include <optional>

namespace diglot::docstring {

/// A section of a docstring, in Google's style (`Args:`) or NumPy's (an underlined title).
struct Section {
    rst::Lines header;
    QString title;
    /// What its content is: `parameters`, `returns`, `examples`, `admonition`, `text` and so on.
    QString role;
    bool isUnderlined = false;
    rst::Lines body;
    /// The number of the first line after it.
    Index end = 0;
};

std::optional<Section> sectionAt(const rst::Lines& lines, Index at, const MarkupSettings& settings);

} // namespace diglot::docstring
