#pragma once

namespace diglot {

/// To be called before any function of libgit2. Only the first call takes time.
void initializeLibgit2();

} // namespace diglot
