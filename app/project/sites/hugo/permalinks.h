#pragma once

#include "project/sites/hugo/layout.h"

// The front matter that these take has its keys in lower case.

namespace diglot::hugo {

bool isPublished(const Layout& layout, const Source& source, const Data& frontMatter);
/// With its language's prefix. It has an extension unless it is a folder's.
QString permalinkOf(const Layout& layout, const Source& source, const Data& frontMatter);
/// The addresses that send a reader on to the page at `permalink`.
QStringList aliasesOf(const Source& source, const Data& frontMatter, const QString& permalink);
/// As it is written, such as `2024-01-31T08:00:00Z`. Empty if there is none.
QString dateOf(const Data& frontMatter);

} // namespace diglot::hugo
