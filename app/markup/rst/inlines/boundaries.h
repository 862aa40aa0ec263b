#pragma once

#include "text/range.h"

namespace diglot::rst {

// The specification's rules for what may touch inline markup. Letters may not, Chinese ones included.
// The character 0 stands for the edge of the text.

bool mayPrecedeMarkup(char32_t character);
bool mayFollowMarkup(char32_t character);
/// Whether a start-string between these two is only being quoted, as in "(*)".
bool isQuotingPair(char32_t before, char32_t after);

} // namespace diglot::rst
