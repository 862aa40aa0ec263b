#pragma once

#include "render/html.h"
#include "review/review_log.h"

namespace diglot {

/// How a page differs from an earlier state of it, in each language.
struct PageChanges {
    static Result<PageChanges> sinceApproval(const Project& project, const Page& page);
    static Result<PageChanges> sinceRevision(const Project& project, const Page& page,
                                             const QString& revision);

    /// Unified diffs of its file and docstrings.
    PerLanguage<QString> source;
    /// The page as it is now, with the new blocks marked and the old ones put back beside them.
    PerLanguage<QList<HtmlBlock>> rendered;
};

} // namespace diglot
