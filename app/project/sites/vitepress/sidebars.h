#pragma once

#include "project/sites/site.h"
#include "project/sites/vitepress/layout.h"

#include <functional>

namespace diglot::vitepress {

/// The name of the page that an address means, given as a link spells it.
QString nameAt(const QString& address, bool isFolder);

/// `pageNamed` gives the page of a name, or nothing.
QList<NavigationItem> navigationOf(const Data& sidebar,
                                   const std::function<QString(const QString&)>& pageNamed);
/// Follows a page to its new name in the sidebars and the bar at the top.
Changes movedIn(const ProjectFiles& files, const QList<Data>& themes, const QString& from, const QString& to);
/// Enters a page after the last of those that share the most folders with it.
Changes enteredIn(const ProjectFiles& files, const Data& sidebar, const QString& name, const QString& title,
                  const std::function<bool(const QString&)>& isInLanguage);

} // namespace diglot::vitepress
