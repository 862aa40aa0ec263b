#pragma once

#include "text/range.h"

namespace diglot {

enum class Severity : quint8 { Info, Warning, Error };

struct Problem {
    QString rule;
    Severity severity = Severity::Warning;
    QString document; ///< The address of the document that `range` lies in.
    Range range;
    QString message;

    bool operator==(const Problem&) const = default;
};

} // namespace diglot
