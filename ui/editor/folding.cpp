#include "editor/folding.h"

#include "editor/document_editor.h"

namespace diglot {
namespace {

Range rangeOf(const QTextCursor& cursor) {
    return {cursor.selectionStart(), cursor.selectionEnd()};
}

} // namespace

Folding::Folding(DocumentEditor* editor) : QObject(editor), editor_(editor) {
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        open([at = editor_->textCursor().position()](const Closed& fold) {
            return rangeOf(fold.body).touches(at);
        });
    });
    const auto followEdit = [this](const Edit& edit) {
        const Range changed{edit.range.begin, edit.range.begin + edit.text.size()};
        // Queued, since Qt lays the text out only after it has told of the edit.
        QMetaObject::invokeMethod(
            this,
            [this, changed, breaksLine = edit.text.contains(u'\n')] {
                open([&](const Closed& fold) {
                    const Range body = rangeOf(fold.body);
                    return changed.begin <= body.end &&
                           changed.end >= (breaksLine ? fold.head.position() : body.begin);
                });
            },
            Qt::QueuedConnection);
    };
    connect(editor, &DocumentEditor::edited, this, followEdit);
    connect(&editor->source(), &Document::replaced, this, followEdit);
}

QList<Fold> Folding::folds() const {
    return editor_->source().isAnalysed() ? editor_->source().analysis().folds : QList<Fold>();
}

Folding::State Folding::stateOf(const QTextBlock& line) const {
    if (std::ranges::any_of(closed_, [&line](const Closed& fold) { return fold.head.block() == line; }))
        return State::Closed;
    return std::ranges::binary_search(folds(), Index(line.position()), {}, &Fold::head) ? State::Open
                                                                                        : State::Plain;
}

void Folding::toggle(const QTextBlock& line) {
    QList<Fold> headed = folds();
    headed.removeIf([&line](const Fold& fold) { return fold.head != line.position(); });
    if (!open([&line](const Closed& fold) { return fold.head.block() == line; }))
        close(headed);
}

bool Folding::closeAtCursor() {
    const QList<Fold> all = folds();
    const auto innermost = std::find_if(all.rbegin(), all.rend(), [this](const Fold& fold) {
        return Range{fold.head, fold.body.end}.touches(editor_->textCursor().position()) &&
               stateOf(editor_->document()->findBlock(int(fold.head))) == State::Open;
    });
    if (innermost != all.rend())
        close({*innermost});
    return innermost != all.rend();
}

bool Folding::openAtCursor() {
    return open([this](const Closed& fold) {
        return Range{fold.head.block().position(), fold.body.selectionStart() - 1}.touches(
            editor_->textCursor().position());
    });
}

bool Folding::closeAll() {
    QList<Fold> all = folds();
    if (all.size() > 1 && all.first().body.end >= all.last().body.end)
        all.removeFirst();
    // Only the outermost, so that opening one shows all that is in it.
    QList<Fold> outermost;
    for (const Fold& fold : std::as_const(all)) {
        if (outermost.isEmpty() || fold.head > outermost.last().body.end)
            outermost.append(fold);
    }
    closed_.clear();
    close(outermost);
    return !outermost.isEmpty();
}

bool Folding::openAll() {
    return open([](const Closed&) { return true; });
}

void Folding::close(const QList<Fold>& folds) {
    for (const Fold& fold : folds) {
        if (fold.body.touches(editor_->textCursor().position()))
            editor_->select({fold.head, fold.head});
        closed_.append({editor_->cursorOver({fold.head, fold.head}), editor_->cursorOver(fold.body)});
    }
    showLines();
}

bool Folding::open(const std::function<bool(const Closed&)>& isChosen) {
    if (closed_.removeIf(isChosen) == 0)
        return false;
    showLines();
    return true;
}

void Folding::showLines() {
    QTextDocument& document = *editor_->document();
    for (QTextBlock line = document.begin(); line.isValid(); line = line.next())
        line.setVisible(true);
    QList<Range> heads;
    for (const Closed& fold : std::as_const(closed_)) {
        heads.append({fold.head.position(), fold.head.position()});
        for (QTextBlock line = document.findBlock(fold.body.selectionStart());
             line.isValid() && line.position() <= fold.body.selectionEnd(); line = line.next())
            line.setVisible(false);
    }
    document.markContentsDirty(0, document.characterCount());
    QTextCharFormat format;
    format.setBackground(editor_->theme().field);
    format.setProperty(QTextFormat::FullWidthSelection, true);
    editor_->setLayer(DocumentEditor::Layer::Folds, heads, format);
    editor_->viewport()->update();
}

} // namespace diglot
