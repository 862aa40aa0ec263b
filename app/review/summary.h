#pragma once

#include "review/review.h"

namespace diglot {

/// The state, approvals and comments of pages, as Markdown for a pull request. Whatever people wrote stays
/// text.
QString reviewSummary(const Project& project, const QList<Page>& pages);
/// Such as "Ann approved".
QString describeEvent(const ReviewEvent& event);

} // namespace diglot
