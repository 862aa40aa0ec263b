#pragma once

#include "editor/document_editor.h"
#include "workspace/page_examiner.h"

namespace diglot {

/// Shades what is locked, untranslated and fuzzy, if the editor shows a page of a catalogue.
void showMessages(DocumentEditor& editor, const PageReport& report);
/// How far that page is, and what there is to know of the message at the cursor. Empty for any other
/// document.
QString messageHeading(const DocumentEditor& editor, const PageReport& report);

} // namespace diglot
