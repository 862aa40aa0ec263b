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

// A header always has both counts, though git leaves out a count of 1.
int printHeader(const git_diff_delta*, const git_diff_hunk* hunk, void* text) {
    *static_cast<QByteArray*>(text) += QString::asprintf("@@ -%d,%d +%d,%d @@\n", hunk->old_start,
                                                         hunk->old_lines, hunk->new_start, hunk->new_lines)
                                           .toLatin1();
    return 0;
}

int printLine(const git_diff_delta*, const git_diff_hunk*, const git_diff_line* line, void* text) {
    QByteArray& printed = *static_cast<QByteArray*>(text);
    // The other origins are those of the remark on a missing last line end, which has no mark.
    if (QByteArrayView(" +-").contains(line->origin))
        printed += line->origin;
    printed.append(line->content, Index(line->content_len));
    return 0;
}

void compare(const QByteArray& before, const QByteArray& after, uint32_t context, git_diff_hunk_cb onHunk,
             git_diff_line_cb onLine, void* result) {
    initializeLibgit2();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.context_lines = context;
    options.flags = GIT_DIFF_FORCE_TEXT;
    git_diff_buffers(before.constData(), before.size(), nullptr, after.constData(), after.size(), nullptr,
                     &options, nullptr, nullptr, onHunk, onLine, result);
}

} // namespace

QList<Hunk> diffLines(QStringView before, QStringView after) {
    QList<Hunk> hunks;
    compare(before.toUtf8() + '\n', after.toUtf8() + '\n', 0, collectHunk, nullptr, &hunks);
    return hunks;
}

QString unifiedHunks(QStringView before, QStringView after) {
    QByteArray text;
    compare(before.toUtf8(), after.toUtf8(), 3, printHeader, printLine, &text);
    return QString::fromUtf8(text);
}

} // namespace diglot
