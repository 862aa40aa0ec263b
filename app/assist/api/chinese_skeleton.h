#pragma once

#include "assist/api/api_placement.h"

namespace diglot {

/// A whole Chinese page for an object, in the project's dialect. The docstring's text stands in it, marked
/// as still to be translated.
QString chineseSkeleton(const Project& project, python::Library& library, const python::Symbol& symbol,
                        const ApiPlacement& placement);

} // namespace diglot
