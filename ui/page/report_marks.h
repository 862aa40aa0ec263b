#pragma once

#include "editor/document_editor.h"
#include "workspace/page_examiner.h"

namespace diglot {

/// Shows in an editor what a current report says about its document: problems, comments, and the blocks that
/// are alone, behind or changed since the last commit.
void showReport(DocumentEditor& editor, const PageReport& report);

/// The signature of the object whose docstring is at `id`, and where its text comes from if that is
/// not the object itself. `entry` tells apart objects that share a text.
QString docstringHeading(const PageReport& report, const DocumentId& id, const QString& entry);

} // namespace diglot
