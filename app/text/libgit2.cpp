#include "text/libgit2.h"

#include <iterator>

#include <git2.h>

namespace diglot {

void initializeLibgit2() {
    [[maybe_unused]] static const int initialized = [] {
        // libgit2 refuses a repository with an extension that it was not told of. This one only says that
        // objects may be absent.
        const char* extensions[] = {"partialclone"};
        // Like git, it need not hash every object again that it has just unpacked under a checksum.
        return git_libgit2_init() + git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0) +
               git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions, std::size(extensions));
    }();
}

} // namespace diglot
