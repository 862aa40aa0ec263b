#pragma once

#include "project/project.h"

namespace diglot {

/// A quick hash of all that says whether a page is behind, apart from its review log.
size_t translationInputsOf(const Project& project, const Page& page);

} // namespace diglot
