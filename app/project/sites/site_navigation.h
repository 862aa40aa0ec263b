#pragma once

#include "project/project.h"

namespace diglot {

/// Whether a file belongs to a site of MkDocs or the like, where pages have addresses and no toctree lists
/// them.
bool isOnMarkdownSite(const Project& project, const QString& path);
/// The navigation of all Markdown sites in one language. A page stands once, where it is nearest to the top,
/// and no heading is empty.
QList<NavigationItem> siteNavigation(const Project& project, Language language);
/// The path that a page is listed under, without a mark of its language or an extension.
QString listedPathOf(const Project& project, const Page& page);
/// The edits of its site's navigation for pages that move, or are new if their old path is empty.
Changes navigationChangesFor(const Project& project, const QList<std::pair<QString, QString>>& moves);

} // namespace diglot
