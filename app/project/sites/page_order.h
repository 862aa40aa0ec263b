#pragma once

#include "project/project.h"

namespace diglot {

/// A page in its site's navigation, by its number among the project's pages.
struct ListedPage {
    Index page = 0;
    /// The page that lists it, which comes earlier. -1 for a site's first page.
    Index parent = -1;

    bool operator==(const ListedPage&) const = default;
};

/// The pages that list others or are listed, in reading order and each once. Both languages' lists count.
QList<ListedPage> pagesInSiteOrder(const Project& project);

} // namespace diglot
