#pragma once

#include "project/project.h"

namespace diglot {

/// Where a page describes this class, under any of the names that its packages give it. Null if none does.
const ReferenceIndex::Target* descriptionOf(const Project& project, python::Library& library,
                                            const python::Symbol& type, const QString& from,
                                            Language language);

/// Whether a reader can get to a place.
using IsPublished = std::function<bool(const ReferenceIndex::Target&)>;

/// Links the classes that the annotations and parameter lists of a resolved tree name. A signature or a
/// docstring's parameter gets a reference without text for each, whose `type` is the name as it is written.
void linkTypes(const Project& project, python::Library& library, Tree& tree, Language language,
               const IsPublished& isPublished);

} // namespace diglot
