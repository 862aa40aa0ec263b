#pragma once

#include "python/module.h"

namespace diglot::python {

/// What a function's own statements do, leaving out those of functions within it.
struct Body {
    static Body of(const Module& module, const Definition& function);

    QStringList raised;
    bool returnsValue = false;
    bool yields = false;
    /// What it assigns to `self`, with any annotation.
    QList<Parameter> attributes;
};

} // namespace diglot::python
