#pragma once

#include "project/reference_index.h"

namespace diglot {

/// A local `objects.inv` that intersphinx is told of.
struct Inventory {
    /// The document of each entry is its whole URL.
    Result<> addTo(ReferenceIndex& index, const ProjectFiles& files) const;

    QString baseUrl;
    QString path; ///< In the project.
};

} // namespace diglot
