#pragma once

#include "review/review.h"

#include <QIcon>

namespace diglot {

/// Each state differs in shape as well as in colour.
QIcon reviewIcon(ReviewState state);
QColor reviewColour(ReviewState state);
/// For one of the actions that decide a state.
QString reviewActionLabel(ReviewAction action);

} // namespace diglot
