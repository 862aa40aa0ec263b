#pragma once

#include "project/project.h"
#include "project/workspace_edit.h"

namespace diglot {

/// Changes that claim to leave the rest of their documents alone, sorted by whether they do.
struct VerifiedChanges {
    static VerifiedChanges of(const Project& project, const Changes& changes);

    Changes kept;
    QList<Failure> refusals;
};

/// The edit, unless one of the changes is refused.
Result<WorkspaceEdit> verifiedEditOf(const Project& project, const Changes& changes);

} // namespace diglot
