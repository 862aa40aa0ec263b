#include "text/libgit2.h"

#include <git2.h>

namespace diglot {

void initializeLibgit2() {
    [[maybe_unused]] static const int initialized = git_libgit2_init();
}

} // namespace diglot
