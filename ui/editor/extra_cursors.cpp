#include "editor/extra_cursors.h"

#include "editor/document_editor.h"
#include "editor/indentation.h"
#include "text/line_index.h"

#include <QScopedValueRollback>

namespace diglot {
namespace {

struct Motion {
    QKeySequence::StandardKey moving, selecting;
    QTextCursor::MoveOperation operation;
};

constexpr Motion motions[] = {
    {QKeySequence::MoveToNextChar, QKeySequence::SelectNextChar, QTextCursor::NextCharacter},
    {QKeySequence::MoveToPreviousChar, QKeySequence::SelectPreviousChar, QTextCursor::PreviousCharacter},
    {QKeySequence::MoveToNextWord, QKeySequence::SelectNextWord, QTextCursor::NextWord},
    {QKeySequence::MoveToPreviousWord, QKeySequence::SelectPreviousWord, QTextCursor::PreviousWord},
    {QKeySequence::MoveToNextLine, QKeySequence::SelectNextLine, QTextCursor::Down},
    {QKeySequence::MoveToPreviousLine, QKeySequence::SelectPreviousLine, QTextCursor::Up},
    {QKeySequence::MoveToStartOfLine, QKeySequence::SelectStartOfLine, QTextCursor::StartOfBlock},
    {QKeySequence::MoveToEndOfLine, QKeySequence::SelectEndOfLine, QTextCursor::EndOfBlock}};

bool overlap(const QTextCursor& first, const QTextCursor& second) {
    return first.position() == second.position() ||
           (first.selectionStart() < second.selectionEnd() && second.selectionStart() < first.selectionEnd());
}

void move(QTextCursor& cursor, QTextCursor::MoveOperation operation, bool selects) {
    const bool isStep =
        operation == QTextCursor::NextCharacter || operation == QTextCursor::PreviousCharacter;
    if (!selects && isStep && cursor.hasSelection())
        cursor.setPosition(operation == QTextCursor::NextCharacter ? cursor.selectionEnd()
                                                                   : cursor.selectionStart());
    else if (operation == QTextCursor::StartOfBlock)
        moveHome(cursor, selects);
    else
        cursor.movePosition(operation, selects ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
}

} // namespace

ExtraCursors::ExtraCursors(DocumentEditor* editor) : QObject(editor), editor_(editor) {
    const auto end = [this] {
        if (!isActing_ && !std::exchange(extra_, {}).isEmpty())
            show();
    };
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, end);
    connect(editor, &DocumentEditor::edited, this, end);
    connect(&editor->source(), &Document::replaced, this, end);
}

void ExtraCursors::add(const QTextCursor& cursor) {
    const QScopedValueRollback acting(isActing_, true);
    extra_.append(editor_->textCursor());
    editor_->setTextCursor(cursor);
    show();
}

bool ExtraCursors::addOnNextLine(bool below) {
    QTextCursor cursor = below ? all().last() : all().first();
    cursor.clearSelection();
    if (!cursor.movePosition(below ? QTextCursor::Down : QTextCursor::Up))
        return false;
    add(cursor);
    return true;
}

bool ExtraCursors::addNextOccurrence() {
    QTextCursor own = editor_->textCursor();
    if (!own.hasSelection()) {
        own.select(QTextCursor::WordUnderCursor);
        editor_->setTextCursor(own);
        return own.hasSelection();
    }
    const QString& text = editor_->source().text();
    const QStringView wanted = Range{own.selectionStart(), own.selectionEnd()}.of(text);
    const Index later = text.indexOf(wanted, own.selectionEnd());
    const Index at = later < 0 ? text.indexOf(wanted) : later;
    const QTextCursor next = editor_->cursorOver({at, at + wanted.size()});
    if (std::ranges::any_of(all(), [&next](const QTextCursor& each) { return overlap(each, next); }))
        return false;
    add(next);
    return true;
}

bool ExtraCursors::handleKey(const QKeyEvent& event) {
    if (extra_.isEmpty())
        return false;
    for (const Motion& motion : motions) {
        if (event.matches(motion.moving) || event.matches(motion.selecting)) {
            forEach(
                [&](QTextCursor& each) { move(each, motion.operation, event.matches(motion.selecting)); });
            return true;
        }
    }
    const bool isPlain = !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (event.key() == Qt::Key_Escape) {
        extra_.clear();
        show();
    } else if (event.matches(QKeySequence::Cut)) {
        editor_->copy();
        edit(&QTextCursor::removeSelectedText);
    } else if (isPlain && event.key() == Qt::Key_Backspace) {
        edit(&QTextCursor::deletePreviousChar);
    } else if (isPlain && event.key() == Qt::Key_Delete) {
        edit(&QTextCursor::deleteChar);
    } else if (isPlain && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
        edit([](QTextCursor& each) {
            each.insertText(u'\n' +
                            leadingSpace(each.block().text().left(each.positionInBlock())).toString());
        });
    } else if (isPlain && event.key() == Qt::Key_Tab) {
        edit([](QTextCursor& each) { each.insertText("    "); });
    } else if (isPlain && !event.text().isEmpty() && event.text().front().isPrint()) {
        edit([&event](QTextCursor& each) { each.insertText(event.text()); });
    } else {
        return false;
    }
    return true;
}

void ExtraCursors::paste(const QString& text) {
    const QStringList lines = QString(text).remove(u'\r').split(u'\n');
    const bool isSharedOut = lines.size() == extra_.size() + 1;
    Index number = 0;
    edit([&](QTextCursor& each) { each.insertText(isSharedOut ? lines[number++] : text); });
}

void ExtraCursors::compose(const QString& committed, const std::function<void()>& compose) {
    const QScopedValueRollback acting(isActing_, true);
    compose();
    if (!committed.isEmpty())
        edit([&committed](QTextCursor& each) { each.insertText(committed); });
}

QString ExtraCursors::selectedText() const {
    QStringList texts;
    std::ranges::transform(all(), std::back_inserter(texts), &QTextCursor::selectedText);
    return texts.join(u'\n');
}

void ExtraCursors::paint() const {
    QPainter painter(editor_->viewport());
    for (const QTextCursor& cursor : extra_) {
        QRect caret = editor_->cursorRect(cursor);
        caret.setWidth(2);
        painter.fillRect(caret, editor_->theme().text);
    }
}

QList<QTextCursor> ExtraCursors::all() const {
    QList<QTextCursor> cursors = extra_;
    cursors.append(editor_->textCursor());
    std::sort(cursors.begin(), cursors.end());
    return cursors;
}

void ExtraCursors::forEach(const std::function<void(QTextCursor&)>& act) {
    const QScopedValueRollback acting(isActing_, true);
    QList<QTextCursor> cursors = all();
    const Index own = cursors.indexOf(editor_->textCursor());
    std::ranges::for_each(cursors, act);
    editor_->setTextCursor(cursors.takeAt(own));
    extra_ = cursors;
    show();
}

// Each is an edit of its own, so that the text between two cursors is not written again.
void ExtraCursors::edit(const std::function<void(QTextCursor&)>& act) {
    if (editor_->isReadOnly())
        return;
    const int steps = editor_->document()->availableUndoSteps();
    bool hasBegun = false;
    forEach([&](QTextCursor& each) {
        hasBegun ? each.joinPreviousEditBlock() : each.beginEditBlock();
        act(each);
        each.endEditBlock();
        hasBegun |= editor_->document()->availableUndoSteps() != steps;
    });
}

void ExtraCursors::show() {
    QList<QTextCursor> kept;
    QList<Range> selections;
    std::sort(extra_.begin(), extra_.end());
    for (const QTextCursor& cursor : std::as_const(extra_)) {
        if (overlap(cursor, editor_->textCursor()) || (!kept.isEmpty() && overlap(cursor, kept.last())))
            continue;
        kept.append(cursor);
        selections.append({cursor.selectionStart(), cursor.selectionEnd()});
    }
    extra_ = kept;
    QTextCharFormat format;
    format.setBackground(editor_->theme().selection);
    editor_->setLayer(DocumentEditor::Layer::Selections, selections, format);
    editor_->viewport()->update();
}

} // namespace diglot
