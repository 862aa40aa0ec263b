#pragma once

#include "checks/check.h"

namespace diglot {

struct CodeDifference {
    /// In the Chinese document.
    Range range;
    /// The first statements that differ. One is empty if a side has none there.
    PerLanguage<QString> lines;
};

/// Nothing unless the link joins code, and that differs in more than comments, output, white space and
/// statements with Chinese in them. In a notebook all strings are set aside.
std::optional<CodeDifference> codeDifferenceOf(const AlignedPart& part, const Link& link);

} // namespace diglot
