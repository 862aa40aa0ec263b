#include "text/merge.h"

#include "text/libgit2.h"

#include <git2.h>

namespace diglot {
namespace {

std::optional<QString> merge(const QString& base, const QString& ours, const QString& theirs,
                             git_merge_file_favor_t favour) {
    initializeLibgit2();
    const std::array bytes{base.toUtf8(), ours.toUtf8(), theirs.toUtf8()};
    std::array<git_merge_file_input, 3> sides{};
    for (size_t side = 0; side < sides.size(); ++side)
        sides[side] = {GIT_MERGE_FILE_INPUT_VERSION, bytes[side].constData(), size_t(bytes[side].size()),
                       nullptr, 0};
    git_merge_file_options options{GIT_MERGE_FILE_OPTIONS_VERSION};
    options.favor = favour;
    git_merge_file_result result{};
    std::optional<QString> merged;
    if (git_merge_file(&result, &sides[0], &sides[1], &sides[2], &options) == 0 && result.automergeable)
        merged = QString::fromUtf8(result.ptr, qsizetype(result.len));
    git_merge_file_result_free(&result);
    return merged;
}

} // namespace

std::optional<QString> mergedText(const QString& base, const QString& ours, const QString& theirs) {
    return merge(base, ours, theirs, GIT_MERGE_FILE_FAVOR_NORMAL);
}

QString mergedInOurFavour(const QString& base, const QString& ours, const QString& theirs) {
    return merge(base, ours, theirs, GIT_MERGE_FILE_FAVOR_OURS).value_or(ours);
}

} // namespace diglot
