#pragma once

#include "text/result.h"

namespace diglot {

/// The folder of the writer's own copy of the sample project. It is made once, and their edits stay.
Result<QString> sampleProject();
/// The page to show first, within it.
QString samplePage();

} // namespace diglot
