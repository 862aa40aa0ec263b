#include "text/line_diff.h"

#include "text/libgit2.h"

#include <git2.h>

namespace diglot {
namespace {

// Git counts from 1, and names an empty side by the line before it.
Range lineRange(int start, int count) {
    const Index begin = count == 0 ? start : start - 1;
    return {begin, begin + count};
}

int collectHunk(const git_diff_delta*, const git_diff_hunk* hunk, void* hunks) {
    static_cast<QList<Hunk>*>(hunks)->append(
        {lineRange(hunk->old_start, hunk->old_lines), lineRange(hunk->new_start, hunk->new_lines)});
    return 0;
}

} // namespace

QList<Hunk> diffLines(QStringView before, QStringView after) {
    initializeLibgit2();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.context_lines = 0;
    options.flags = GIT_DIFF_FORCE_TEXT;
    const QByteArray old = before.toUtf8() + '\n';
    const QByteArray now = after.toUtf8() + '\n';
    QList<Hunk> hunks;
    git_diff_buffers(old.constData(), old.size(), nullptr, now.constData(), now.size(), nullptr, &options,
                     nullptr, nullptr, collectHunk, nullptr, &hunks);
    return hunks;
}

} // namespace diglot
