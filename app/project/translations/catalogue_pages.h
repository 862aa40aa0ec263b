#pragma once

#include "project/project.h"

namespace diglot {

/// The language that most of a site's pages are written in.
Language sourceLanguageOf(const Project& project, const Site& site);
/// Whether a file is of a format, and in a place, that Diglot can derive messages from.
bool mayHaveMessages(const Project& project, const QString& path);

/// Makes pages of the files that their site translates through catalogues, and reads those catalogues. What
/// `known` has of them is taken over if it is still true. The pages stay sorted.
void pairWithCatalogues(Project& project, QList<Page>& pages, const Pages& known);

} // namespace diglot
