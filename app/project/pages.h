#pragma once

#include "project/page_facts.h"

#include <QMap>

namespace diglot {

/// The pages of a project, and what is known of each of their files.
struct Pages {
    /// By either of its files, or by the docstring of one of its entries. Null if there is none.
    const Page* of(const DocumentId& document) const;
    Language languageOf(const DocumentId& document) const;

    /// Sorted by key.
    QList<Page> all;
    QHash<DocumentId, Index> numbers;
    QMap<QString, PageFacts> facts;
    /// By a page's key, where its review history was kept before it was renamed.
    QMultiHash<QString, QString> formerPaths;
};

} // namespace diglot
