#pragma once

#include "text/range.h"

#include <optional>

namespace diglot::notebook {

struct JsonFault {
    Index offset = 0;
    QString cause;
};

/// The first thing that keeps `text` from being one JSON value. Like Python, this allows NaN and Infinity.
std::optional<JsonFault> faultInJson(QStringView text);

} // namespace diglot::notebook
