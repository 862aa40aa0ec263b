#pragma once

#include "bilingual/aligned_page.h"

namespace diglot {

/// Puts a block that has no counterpart into the other language's document, in that document's format and
/// marked as still to be translated.
Changes insertedCounterpart(const Project& project, const PageReading& page, const BlockAt& lone);

} // namespace diglot
