#include "editor/indentation.h"

#include "text/characters.h"
#include "text/line_index.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace diglot {
namespace {

constexpr Index step = 4;

} // namespace

void moveHome(QTextCursor& cursor, bool selects) {
    const QTextBlock block = cursor.block();
    const int column = cursor.positionInBlock();
    const QTextLine row = block.layout()->lineForTextPosition(column);
    const int first = int(leadingSpace(block.text()).size());
    const int rowStart = row.isValid() ? row.textStart() : 0;
    cursor.setPosition(block.position() + (rowStart > 0 && column > rowStart ? rowStart
                                           : column == first                 ? 0
                                                                             : first),
                       selects ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
}

void breakLine(QPlainTextEdit& editor) {
    QTextCursor cursor = editor.textCursor();
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const QString indentation = leadingSpace(before).toString();
    // Indentation with no text after it moves down, and leaves no trailing space.
    if (indentation == before)
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    cursor.insertText(u'\n' + indentation);
    cursor.endEditBlock();
    editor.setTextCursor(cursor);
}

void changeIndentation(QPlainTextEdit& editor, bool deeper) {
    QTextCursor cursor = editor.textCursor();
    if (deeper && !cursor.hasSelection())
        return editor.insertPlainText(
            QString(step - displayWidth(cursor.block().text().left(cursor.positionInBlock())) % step, u' '));
    const QTextBlock last =
        editor.document()->findBlock(std::max(cursor.selectionEnd() - 1, cursor.selectionStart()));
    cursor.beginEditBlock();
    for (QTextBlock block = editor.document()->findBlock(cursor.selectionStart());
         block.isValid() && block != last.next(); block = block.next()) {
        QTextCursor start(block);
        const QString text = block.text();
        if (deeper && !text.isEmpty()) {
            start.insertText(QString(step, u' '));
        } else if (!deeper) {
            start.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor,
                               int(text.startsWith(u'\t') ? 1 : std::min(leadingSpace(text).size(), step)));
            start.removeSelectedText();
        }
    }
    cursor.endEditBlock();
}

} // namespace diglot
