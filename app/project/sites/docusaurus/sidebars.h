#pragma once

#include "project/sites/docusaurus/layout.h"
#include "project/sites/site.h"

namespace diglot::docusaurus {

/// The docs in the order of their sidebars, and the posts from the newest.
QList<NavigationItem> navigationOf(const Project& project, const Layout& layout,
                                   const SiteLanguage& language);
/// The addresses that categories give to their generated indexes, without a language's prefix.
QSet<QString> indexAddressesOf(const Layout& layout);

} // namespace diglot::docusaurus
