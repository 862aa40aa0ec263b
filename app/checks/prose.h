#pragma once

#include "checks/check.h"

namespace diglot {

QList<Prose> proseOf(const Reading& reading);

/// The places of code, formulas, addresses and raw HTML, where even white space must stay as it is.
class VerbatimRanges {
public:
    explicit VerbatimRanges(const Reading& reading);
    bool covers(Index offset) const;

private:
    QList<Range> ranges_;
};

} // namespace diglot
