#pragma once

#include "project/sites/mkdocs/layout.h"
#include "project/sites/site.h"

namespace diglot::mkdocs {

/// What `nav` lists, or else all pages in the order of their files.
QList<NavigationItem> navigationOf(const Project& project, const Layout& layout, const Edition& edition);
/// As `Site::navigationChanges`.
Changes navChanges(const ProjectFiles& files, const Layout& layout, const QString& from, const QString& to);

} // namespace diglot::mkdocs
