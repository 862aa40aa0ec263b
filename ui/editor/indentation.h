#pragma once

class QPlainTextEdit;

namespace diglot {

/// Starts a new line, indented like this one.
void breakLine(QPlainTextEdit& editor);
/// Indents or unindents the selected lines by four spaces. With no selection, Tab goes to the next stop.
void changeIndentation(QPlainTextEdit& editor, bool deeper);

} // namespace diglot
