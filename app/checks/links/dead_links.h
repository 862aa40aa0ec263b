#pragma once

#include "checks/check.h"

namespace diglot {

/// Reports the links of a page on a Markdown site that reach no page, or no anchor there.
void reportDeadLinks(Check& check, const Reading& reading);

} // namespace diglot
