#pragma once

#include "publish/site/page_frame.h"
#include "publish/site/page_text.h"

namespace diglot {

/// An API entry, with the number of its page in the job.
struct ListedEntry {
    Index page;
    PagePart part;
};

PageContent allPagesOf(const SitePlan& site, Language language);
/// The entries by their modules, each with its members. `entries` are those of the pages that a reader of the
/// language gets.
PageContent apiIndexOf(const SitePlan& site, Language language, const QList<ListedEntry>& entries);
/// For a site whose address is set.
QByteArray sitemapOf(const SitePlan& site);

} // namespace diglot
