#pragma once

#include "markup/sphinx_settings.h"
#include "project/reference_index.h"

namespace diglot {

/// Reads the `conf.py` in `folder`, without running it.
Result<SphinxSettings> readSphinxSettings(const ProjectFiles& files, const QString& folder);

/// Adds the entries of a local `objects.inv`. The document of each is its whole URL.
Result<> readInventory(const ProjectFiles& files, const SphinxSettings::Inventory& inventory,
                       ReferenceIndex& index);

} // namespace diglot
