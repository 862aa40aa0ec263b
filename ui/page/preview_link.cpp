#include "page/preview_link.h"

#include "preview/preview_view.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace diglot {

PreviewLink::PreviewLink(PreviewView* preview, Language language, QObject* parent)
    : QObject(parent), preview_(preview), language_(language) {
    connect(preview, &PreviewView::sourceClicked, this, [this](Index offset) {
        if (!editor_)
            return;
        const QScopedValueRollback following(isFollowingPreview_, true);
        editor_->select({offset, offset});
        if (editor_->isVisible())
            editor_->setFocus();
    });
    connect(preview, &PreviewView::scrolledTo, this, [this](Index offset) {
        const QScopedValueRollback following(isFollowingPreview_, true);
        // Being hidden by another layout scrolls it too.
        if (editor_ && preview_->isVisible())
            editor_->scrollToOffset(offset);
    });
    connect(preview, &PreviewView::restarted, this, [this] { needsScroll_ = true; });
    connect(preview, &PreviewView::patched, this, [this] {
        if (!editor_ || !editor_->source().isAnalysed())
            return;
        if (std::exchange(needsScroll_, false))
            followScrolling();
        if (std::exchange(needsReveal_, false))
            followCursor();
        if (!pendingAnchor_.isEmpty())
            preview_->showAnchor(std::exchange(pendingAnchor_, {}));
    });
}

void PreviewLink::setEditor(DocumentEditor* editor) {
    if (editor && editor == editor_)
        return;
    if (editor_) {
        for (QObject* sender :
             std::initializer_list<QObject*>{editor_, editor_->verticalScrollBar(), &editor_->source()})
            sender->disconnect(this);
        if (editor_->source().language() == language_)
            editor_->source().hide();
    }
    editor_ = editor;
    needsScroll_ = true;
    if (!editor)
        return preview_->present({}, language_);
    connect(&editor->source(), &Document::analysed, this, &PreviewLink::present);
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, this, &PreviewLink::followScrolling);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &PreviewLink::followCursor);
    editor->source().show(language_);
    if (editor->source().isAnalysed())
        present();
}

void PreviewLink::showAnchor(const QString& anchor) {
    pendingAnchor_ = anchor;
    if (editor_ && editor_->source().isAnalysed())
        present();
}

void PreviewLink::present() {
    preview_->present({editor_->source().text(), editor_->source().analysis().blocks}, language_);
    emit analysed();
}

// Between an edit and its analysis the preview's positions are those of the old text, so moves wait.

void PreviewLink::followScrolling() {
    if (isFollowingPreview_)
        return;
    if (!editor_->source().isAnalysed()) {
        needsScroll_ = true;
        return;
    }
    preview_->scrollToOffset(editor_->topOffset());
    // The preview is laid out differently, and what is being written matters more than the top line.
    if (editor_->viewport()->rect().contains(editor_->cursorRect()) && editor_->hasFocus() &&
        !editor_->underMouse())
        followCursor();
}

void PreviewLink::followCursor() {
    if (isFollowingPreview_)
        return;
    if (editor_->source().isAnalysed())
        preview_->reveal(editor_->textCursor().position());
    else
        needsReveal_ = true;
}

} // namespace diglot
