#pragma once

#include "resolve/steps.h"

namespace diglot::resolving {

/// What mkdocstrings puts for `::: name`.
Nodes expandShownObject(Job& job, const Node& directive);
/// Links each `[text][name]` to an object or a heading of the site. One that names neither becomes its own
/// source, with the name as `unresolved`.
void linkAutorefs(Job& job);
/// Gathers the fields among an object's blocks, such as `:param x:`, into sections.
Nodes withFieldsGrouped(const Nodes& body);

} // namespace diglot::resolving
