#pragma once

#include "project/page_facts.h"
#include "storage/cache/result_cache.h"

namespace diglot {

/// Spares a scan from parsing the pages that an earlier run has parsed. It gives no trees.
class FactsCache {
public:
    FactsCache(const ProjectFiles& files, const Sites& sites);

    PageFacts read(const QString& path);

private:
    const ProjectFiles& files_;
    const Sites& sites_;
    QHash<const Site*, QByteArray> settings_;
    ResultCache results_;
};

} // namespace diglot
