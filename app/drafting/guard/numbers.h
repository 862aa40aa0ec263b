#pragma once

#include "text/result.h"

namespace diglot {

/// Fails if one prose has a number in digits that the other has neither in digits nor in words.
Result<> requireSameNumbers(const QString& source, const QString& reply);

} // namespace diglot
