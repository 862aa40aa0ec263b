#pragma once

namespace diglot {

class DocumentEditor;

/// Paints a band over each border of a notebook's cells, and a bar beside the lines of code. It does nothing
/// in any other document.
void paintCellBands(const DocumentEditor& editor);

} // namespace diglot
