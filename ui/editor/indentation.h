#pragma once

class QPlainTextEdit;
class QTextCursor;

namespace diglot {

/// To the start of a wrapped row, from there to the first character of the line, and from there to the
/// margin.
void moveHome(QTextCursor& cursor, bool selects);
/// Starts a new line, indented like this one.
void breakLine(QPlainTextEdit& editor);
/// Indents or unindents the selected lines by four spaces. With no selection, Tab goes to the next stop.
void changeIndentation(QPlainTextEdit& editor, bool deeper);

} // namespace diglot
