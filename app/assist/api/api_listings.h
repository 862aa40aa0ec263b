#pragma once

#include "assist/api/api_placement.h"

namespace diglot {

/// Enters a new API page wherever its siblings are listed, in either language: in toctrees, autosummary
/// lists and overview tables. `englishPath` is its stub, if it has one.
Changes enteredInListings(const Project& project, const ApiPlacement& placement, const QString& englishPath,
                          const QString& summary);

} // namespace diglot
