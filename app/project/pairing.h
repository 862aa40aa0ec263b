#pragma once

#include "project/page_facts.h"

#include <QMap>

namespace diglot {

/// Groups files into pages, sorted by key. `declared` pairs of files or folders come first, then
/// what their site says. The rest go by their names, and by their text where the name says nothing.
QList<Page> pairFiles(const QMap<QString, PageFacts>& files, const QList<PerLanguage<QString>>& declared,
                      const Sites& sites);

/// The name that the missing language of `page` would have, going by the nearest pairs in `pages`.
QString counterpartPath(const Page& page, const QList<Page>& pages,
                        const QList<PerLanguage<QString>>& declared);

} // namespace diglot
