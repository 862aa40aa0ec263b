#pragma once

#include "bilingual/page_reading.h"

namespace diglot {

/// Drops the problems that a comment such as `.. diglot: ignore latin-spacing` silences.
void dropSilenced(QList<Problem>& problems, const PageReading& page);

} // namespace diglot
