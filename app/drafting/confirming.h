#pragma once

#include "drafting/page_work.h"
#include "project/workspace_edit.h"

namespace diglot {

/// A person has found this block right as it stands: it is no longer a draft, nor behind. For one that is
/// absent, it means that it is not needed. The rest of the page stays as it is. It fails if the block has
/// changed, or is a sentence that is still marked as untranslated.
Result<WorkspaceEdit> confirmedBlock(const Project& project, const Page& page, const PendingBlock& block);
/// Removes the marks of drafts that a person has written anew.
Result<WorkspaceEdit> withoutSpentMarks(const Project& project, const PageReading& page);
/// A person has read all the page's machine drafts. The edit is empty if there are none.
Result<WorkspaceEdit> confirmedDrafts(const Project& project, const Page& page);

} // namespace diglot
