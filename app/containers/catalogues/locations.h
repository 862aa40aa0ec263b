#pragma once

#include "containers/catalogues/catalogue.h"
#include "containers/catalogues/original_page.h"

namespace diglot {

// A `#:` comment names a file from the folder that Sphinx wrote its templates to, which no setting tells.

/// Whether the file of a location may be the project's file `path`.
bool mayLocate(const QString& file, const QString& path);
/// What the catalogue puts before the locations of a page. Nothing if it should have none.
std::optional<QString> locationPrefixIn(const Catalogue& catalogue, const OriginalPage& page);

} // namespace diglot
