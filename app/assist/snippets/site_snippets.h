#pragma once

#include "project/project.h"

namespace diglot {

/// The tables of snippets for a site's own syntax, the most particular first.
QStringList snippetTablesOf(const ProjectFiles& files, const Site& site);
/// The variables of those snippets, for a page that has `text` so far.
QHash<QString, QString> siteVariables(const QString& text, Language language);
/// Whether a Hugo site has the shortcodes of the theme Docsy.
bool hasDocsy(const ProjectFiles& files, const Site& site);

} // namespace diglot
