#pragma once

#include "containers/container.h"

namespace diglot {

extern const Container notebooks;

} // namespace diglot
