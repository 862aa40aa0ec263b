#pragma once

#include "markup/tree.h"

#include <optional>

namespace diglot {

/// The code that `COPY-FROM` takes from a docstring: the first block under Examples, or the one that `block`
/// names or numbers, without the lines that are only for tests.
std::optional<QString> copiedExample(const Tree& docstring, const QString& block);

} // namespace diglot
