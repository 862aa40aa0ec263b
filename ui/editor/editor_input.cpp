// What DocumentEditor makes of keys, input methods, clicks and pasting.

#include "assist/editing/cell_editing.h"
#include "assist/editing/inline_marks.h"
#include "assist/editing/list_editing.h"
#include "assist/editing/table_editing.h"
#include "assist/editing/table_pasting.h"
#include "assist/editing/table_typing.h"
#include "assist/editing/title_editing.h"
#include "assist/navigation/selection_growth.h"
#include "editor/completion_popup.h"
#include "editor/document_editor.h"
#include "editor/extra_cursors.h"
#include "editor/image_pasting.h"
#include "editor/indentation.h"
#include "editor/snippet_assistant.h"
#include "editor/zoom.h"

#include <QMimeData>

#include <ranges>

namespace diglot {
namespace {

// What a key would do to the text if nothing assisted it. Nothing for one that only moves the cursor.
std::optional<Edit> plainEditOf(const QKeyEvent& key, const DocumentEditor& editor) {
    QTextCursor cursor = editor.textCursor();
    const bool deletes = key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete;
    const bool breaks = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (deletes && !cursor.hasSelection())
        cursor.movePosition(key.key() == Qt::Key_Delete ? QTextCursor::NextCharacter
                                                        : QTextCursor::PreviousCharacter,
                            QTextCursor::KeepAnchor);
    if (!deletes && !breaks && (key.text().isEmpty() || !key.text().front().isPrint()))
        return {};
    return Edit{{cursor.selectionStart(), cursor.selectionEnd()},
                deletes  ? QString()
                : breaks ? u"\n"_s
                         : key.text()};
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
    if (const auto edit = isPlain ? plainEditOf(*event, *this) : std::nullopt; edit && !mayMake(*edit))
        return;
    if (event->matches(QKeySequence::MoveToStartOfLine) || event->matches(QKeySequence::SelectStartOfLine)) {
        QTextCursor cursor = textCursor();
        moveHome(cursor, isShifted);
        setTextCursor(cursor);
    } else if (isPlain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        if (isShifted || !rewrite(continuedBlock(site())))
            breakLine(*this);
    } else if (isPlain && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        const bool isForward = event->key() == Qt::Key_Tab && !isShifted;
        if (!rewrite(editedTable(site(), isForward ? TableStep::NextCell : TableStep::PreviousCell)) &&
            !rewrite(shiftedItem(site(), isForward)))
            changeIndentation(*this, isForward);
    } else if (!isPlain || event->text().isEmpty()) {
        snippets_->type([&] { QPlainTextEdit::keyPressEvent(event); });
    } else if (!rewrite(markerTypedOver(site(), event->text().front()))) {
        type([&] { QPlainTextEdit::keyPressEvent(event); });
    }
}

// A title's underline and a table's borders follow the text, within the same step of undo.
void DocumentEditor::type(const std::function<void()>& input) {
    TextSite before = site();
    // Those of a translation are its original's.
    const auto follow = !before.id.original.isEmpty() ? nullptr
                        : isInAdornedTitle(before)    ? adornmentsAfterTyping
                        : isInRuledCell(before)       ? bordersAfterTyping
                                                      : nullptr;
    QTextCursor block(document());
    if (follow)
        block.beginEditBlock();
    snippets_->type(input);
    if (follow)
        block.endEditBlock();
    const QList<Edit> fitting = follow ? follow(before, source_->text()) : QList<Edit>();
    for (const Edit& edit : fitting | std::views::reverse) {
        QTextCursor line = cursorOver(edit.range);
        line.joinPreviousEditBlock();
        line.insertText(edit.text);
        line.endEditBlock();
    }
    if (source_->text().size() > before.text.size())
        completions_->followTyping();
    // This may be the last to hold the former tree.
    freeOnWorker(std::make_shared<TextSite>(std::move(before)));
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

void DocumentEditor::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() != Qt::ControlModifier)
        return QPlainTextEdit::wheelEvent(event);
    // A touchpad reports one notch of a wheel in many small steps.
    static int turned = 0;
    turned += event->angleDelta().y();
    if (const int notches = turned / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        turned = 0;
        zoomEditors(notches);
    }
}

bool DocumentEditor::growSelection() {
    const Range present = site().selection;
    const Range grown = grownSelection(site());
    if (grown == present)
        return false;
    if (growth_.isEmpty() || growth_.last() != present)
        growth_ = {present};
    select(growth_.emplace_back(grown));
    return true;
}

bool DocumentEditor::shrinkSelection() {
    if (growth_.size() < 2 || growth_.last() != site().selection)
        return false;
    growth_.removeLast();
    select(growth_.last());
    return true;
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
    else if (!source_->id().original.isEmpty() && !source_->admits({site().selection, text}))
        rewrite(Rewrite::typing(site().selection, text.trimmed().replace(u'\n', u' ')));
    else if (!rewrite(pastedCells(site(), text)) && !rewrite(pastedTable(site(), text)) &&
             !rewrite(pastedLink(site(), text)))
        insertPlainText(text);
    ensureCursorVisible();
}

} // namespace diglot
