#pragma once

#include "project/reference_index.h"

namespace diglot {

/// What pages know of each other.
struct ProjectIndex {
    /// One sentence on all the roles and directives that Diglot does not know, or empty.
    QString unknownMarkupNotice() const;

    ReferenceIndex references;
    /// What other projects offer, from the local `objects.inv` files that a site names.
    ReferenceIndex inventories;
    /// See `numberThroughToctrees`.
    QHash<QString, QList<int>> captionNumbers;
    QSet<QString> unknownNames;
};

} // namespace diglot
