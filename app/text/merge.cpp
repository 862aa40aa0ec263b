#include "text/merge.h"

#include "text/libgit2.h"

#include <git2.h>

namespace diglot {

std::optional<QString> mergedText(const QString& base, const QString& ours, const QString& theirs) {
    initializeLibgit2();
    const std::array bytes{base.toUtf8(), ours.toUtf8(), theirs.toUtf8()};
    std::array<git_merge_file_input, 3> sides{};
    for (size_t side = 0; side < sides.size(); ++side)
        sides[side] = {GIT_MERGE_FILE_INPUT_VERSION, bytes[side].constData(), size_t(bytes[side].size()),
                       nullptr, 0};
    git_merge_file_result result{};
    std::optional<QString> merged;
    if (git_merge_file(&result, &sides[0], &sides[1], &sides[2], nullptr) == 0 && result.automergeable)
        merged = QString::fromUtf8(result.ptr, qsizetype(result.len));
    git_merge_file_result_free(&result);
    return merged;
}

} // namespace diglot
