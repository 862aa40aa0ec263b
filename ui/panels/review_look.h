#pragma once

#include "review/review.h"

#include <QIcon>

namespace diglot {

/// Each state differs in shape as well as in colour.
QIcon reviewIcon(ReviewState state);

} // namespace diglot
