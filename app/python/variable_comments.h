#pragma once

#include "python/module.h"

namespace diglot::python {

/// The `#:` comment that follows an assignment on its line, or else those on the lines right above it.
/// They begin no earlier than `from`, where the statement before it ends. Empty if there are none.
Range commentsOn(QStringView text, Range assignment, Index from);
/// The text of a variable's comments, without their marks.
QString commentText(const Module& module, const Definition& variable);

} // namespace diglot::python
