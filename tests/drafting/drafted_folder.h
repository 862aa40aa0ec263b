#pragma once

#include "drafting/applying.h"
#include "support/folder.h"

namespace diglot::test {

/// Scanned, with its habits and its history.
Project projectForDrafts(const Folder& folder);
DraftPlan planOf(const Folder& folder);

} // namespace diglot::test
