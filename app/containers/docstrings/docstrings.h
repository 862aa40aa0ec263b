#pragma once

#include "containers/container.h"

namespace diglot {

/// A Python file. Each definition's docstring is a part, named as in `Class.method`.
extern const Container docstrings;

} // namespace diglot
