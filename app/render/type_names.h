#pragma once

#include "text/range.h"

#include <QList>

namespace diglot {

/// The dotted names in a type such as `dict[str, pkg.Gate]`.
QList<Range> typeNamesIn(QStringView type);

} // namespace diglot
