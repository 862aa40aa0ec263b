#pragma once

#include <QDir>

namespace diglot {

/// Whether a Markdown site is configured right in this folder.
bool isTopOfSite(const QDir& folder);

} // namespace diglot
