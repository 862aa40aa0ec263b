#pragma once

class QMimeData;

namespace diglot {

class DocumentEditor;

bool holdsImage(const QMimeData& data);
/// Refers to a pasted or dropped image at the cursor. One from outside the project is saved beside the page.
void pasteImage(DocumentEditor& editor, const QMimeData& data);

} // namespace diglot
