#pragma once

class QMimeData;

namespace diglot {

class DocumentEditor;

bool holdsImage(const QMimeData& data);
/// Saves a pasted or dropped image beside the page, and refers to it at the cursor.
void pasteImage(DocumentEditor& editor, const QMimeData& data);

} // namespace diglot
