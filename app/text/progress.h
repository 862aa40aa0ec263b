#pragma once

#include "text/range.h"

#include <functional>

namespace diglot {

/// Told how far a long job is, from any thread. It returns false to cancel the job.
using Progress = std::function<bool(Index done, Index total)>;

} // namespace diglot
