// What DocumentEditor makes of keys, input methods, clicks and pasting.

#include "assist/editing/list_editing.h"
#include "assist/editing/table_editing.h"
#include "assist/editing/table_pasting.h"
#include "assist/editing/title_editing.h"
#include "editor/completion_popup.h"
#include "editor/document_editor.h"
#include "editor/extra_cursors.h"
#include "editor/image_pasting.h"
#include "editor/indentation.h"
#include "editor/snippet_assistant.h"

#include <QMimeData>
#include <QToolTip>

#include <ranges>

namespace diglot {
namespace {

// A table whose lines wrap looks broken, though it is not.
void tellOfWrapping(DocumentEditor& editor) {
    if (editor.textCursor().block().layout()->lineCount() > 1)
        QToolTip::showText(editor.mapToGlobal(editor.rect().bottomLeft()),
                           Tr::tr("To see the table's columns, turn off View > Wrap Long Lines."), &editor,
                           {}, 4000);
}

} // namespace

// The input method places its candidates in this widget's coordinates, where the text is right of the gutter.
QVariant DocumentEditor::inputMethodQuery(Qt::InputMethodQuery query) const {
    if (query == Qt::ImCursorRectangle)
        return cursorRect().translated(viewport()->pos());
    return QPlainTextEdit::inputMethodQuery(query);
}

void DocumentEditor::keyPressEvent(QKeyEvent* event) {
    const bool isPlain =
        (event->modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) == 0 && !isReadOnly();
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (extraCursors_->handleKey(*event))
        return;
    if (isPlain && (completions_->handleKey(event->key()) || snippets_->handleKey(event->key())))
        return;
    if (isPlain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        if (isShifted || !rewrite(continuedBlock(site())))
            breakLine(*this);
    } else if (isPlain && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        const bool isForward = event->key() == Qt::Key_Tab && !isShifted;
        const MaybeRewrite inTable =
            editedTable(site(), isForward ? TableStep::NextCell : TableStep::PreviousCell);
        const bool isInTable = rewrite(inTable);
        if (isInTable && inTable)
            tellOfWrapping(*this);
        else if (!isInTable && !rewrite(shiftedItem(site(), isForward)))
            changeIndentation(*this, isForward);
    } else if (!isPlain || event->text().isEmpty()) {
        snippets_->type([&] { QPlainTextEdit::keyPressEvent(event); });
    } else if (!rewrite(markerTypedOver(site(), event->text().front()))) {
        type([&] { QPlainTextEdit::keyPressEvent(event); });
    }
}

// A title's underline follows it, within the same step of undo.
void DocumentEditor::type(const std::function<void()>& input) {
    const TextSite before = site();
    const bool isInTitle = isInAdornedTitle(before);
    QTextCursor block(document());
    if (isInTitle)
        block.beginEditBlock();
    snippets_->type(input);
    if (isInTitle)
        block.endEditBlock();
    const QList<Edit> fitting = isInTitle ? adornmentsAfterTyping(before, source_->text()) : QList<Edit>();
    for (const Edit& edit : fitting | std::views::reverse) {
        QTextCursor line = cursorOver(edit.range);
        line.joinPreviousEditBlock();
        line.insertText(edit.text);
        line.endEditBlock();
    }
    if (source_->text().size() > before.text.size())
        completions_->followTyping();
}

void DocumentEditor::inputMethodEvent(QInputMethodEvent* event) {
    if (!extraCursors_->isEmpty()) {
        QInputMethodEvent preEdit(event->preeditString(), event->attributes());
        extraCursors_->compose(event->commitString(), [&] { QPlainTextEdit::inputMethodEvent(&preEdit); });
    } else if (event->commitString().isEmpty()) {
        QPlainTextEdit::inputMethodEvent(event);
    } else {
        type([&] { QPlainTextEdit::inputMethodEvent(event); });
    }
}

void DocumentEditor::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton &&
        event->modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier))
        extraCursors_->add(cursorForPosition(event->pos()));
    else
        QPlainTextEdit::mousePressEvent(event);
}

// A dropped file is for the window to open, unless it is an image.
bool DocumentEditor::canInsertFromMimeData(const QMimeData* data) const {
    return (holdsImage(*data) && site().isMarkup()) ||
           (data->hasText() && !data->urls().value(0).isLocalFile());
}

void DocumentEditor::insertFromMimeData(const QMimeData* data) {
    const QString text = data->text().remove(QChar::Null);
    if (holdsImage(*data) && site().isMarkup())
        pasteImage(*this, *data);
    else if (!extraCursors_->isEmpty())
        extraCursors_->paste(text);
    else if (!rewrite(pastedTable(site(), text)))
        insertPlainText(text);
    ensureCursorVisible();
}

} // namespace diglot
