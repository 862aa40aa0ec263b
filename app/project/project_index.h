#pragma once

#include "project/reference_index.h"

namespace diglot {

/// What pages know of each other.
struct ProjectIndex {
    ReferenceIndex references;
    /// What other projects offer, from the local `objects.inv` files that a site names.
    ReferenceIndex inventories;
    /// See `numberThroughToctrees`.
    QHash<QString, QList<int>> captionNumbers;
    /// By a site's folder and an address, the page there.
    QHash<QString, QHash<QString, QString>> addresses;
    /// The roles, directives and placeholders that Diglot does not know.
    QSet<QString> unknownNames;
};

} // namespace diglot
