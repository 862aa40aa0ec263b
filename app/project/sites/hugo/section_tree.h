#pragma once

#include "project/sites/hugo/layout.h"
#include "project/sites/site.h"

namespace diglot::hugo {

/// A language's pages under their sections, by weight, then from the newest, then by title.
QList<NavigationItem> navigationOf(const Project& project, const Layout& layout,
                                   const SiteLanguage& language);

} // namespace diglot::hugo
