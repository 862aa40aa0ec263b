#pragma once

#include "containers/container.h"

namespace diglot {

/// A file that is its own one document.
extern const Container plainFile;

} // namespace diglot
