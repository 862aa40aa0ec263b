#pragma once

#include "project/project.h"
#include "project/workspace_edit.h"

namespace diglot {

struct GeneratedPages {
    /// What would have to be written or removed. Empty when all is up to date.
    WorkspaceEdit changes;
    /// Pages that are in the way, and are left as they are.
    QList<Failure> kept;
};

/// English stubs for the public objects that no English page shows, with an index for each module, and
/// perhaps the missing Chinese pages. It replaces only what it wrote itself and nobody has edited.
GeneratedPages generateApiPages(const Project& project, bool withChinese);

/// The Chinese page of the object with this docstring, first in the list. Then come its English stub, if its
/// siblings have one, and the pages that list them.
Result<WorkspaceEdit> newChinesePage(const Project& project, const DocumentId& docstring);
/// The same for a dotted name. Where its code is not at hand, a parameter list after the name stands in for
/// it.
Result<WorkspaceEdit> newApiPage(const Project& project, const QString& signature);

} // namespace diglot
