#pragma once

#include "bilingual/aligned_page.h"
#include "project/workspace_edit.h"

namespace diglot {

/// Whether a person has said that these blocks, as they are now, need nothing more.
bool areConfirmed(const Project& project, const AlignedPart& part, const Link& blocks);
/// The new file that says so.
FileChange confirmationOf(const AlignedPart& part, const Link& blocks);

} // namespace diglot
