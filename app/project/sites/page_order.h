#pragma once

#include "project/project.h"

namespace diglot {

/// An entry of a site's navigation.
struct ListedPage {
    /// Its number among the project's pages, or -1 for a heading over others.
    Index page = 0;
    /// The position of the entry that it is under, which comes earlier. -1 at the top.
    Index parent = -1;
    /// Empty if the page's own is shown.
    QString title;

    bool operator==(const ListedPage&) const = default;
};

/// The pages that list others or are listed, in reading order and each once. Both languages' lists count.
QList<ListedPage> pagesInSiteOrder(const Project& project);

} // namespace diglot
