#pragma once

#include "project/sites/docusaurus/layout.h"
#include "project/sites/site.h"

namespace diglot::docusaurus {

/// Follows a doc that moves wherever its id is written, or enters a new one if `from` is empty.
Changes sidebarChanges(const Project& project, const Layout& layout, const QString& from, const QString& to);

} // namespace diglot::docusaurus
