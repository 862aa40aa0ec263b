#pragma once

#include "drafting/draft_plan.h"
#include "project/workspace_edit.h"

namespace diglot {

struct AppliedDrafts {
    /// Whether the words are a machine's, or a person's such as a match from memory.
    enum Author : bool { Machine, Person };

    /// Puts drafts into the page as `project` has it now. One whose block has been edited meanwhile, on
    /// either side, is left out.
    static Result<AppliedDrafts> of(const Project& project, const Page& page, const QList<Draft>& drafts,
                                    Author author = Machine);

    /// The text, the marks, and the page's file if it had none. Empty if nothing was applied.
    WorkspaceEdit edit;
    Index count = 0;
    QList<Failure> leftOut;
};

} // namespace diglot
