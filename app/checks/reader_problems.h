#pragma once

#include "checks/check.h"

namespace diglot {

/// The mistakes that were found while the page's markup was read and linked, with the fixes that some have.
QList<Problem> readerProblems(Check& check);

} // namespace diglot
