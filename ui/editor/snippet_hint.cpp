#include "editor/snippet_hint.h"

#include "editor/document_editor.h"

#include <QPainter>

namespace diglot {
namespace {

constexpr Index mostLines = 8;

} // namespace

SnippetHint::SnippetHint(DocumentEditor* editor) : QWidget(editor->viewport()), editor_(editor) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    // Scrolling moves a viewport's children, but this one draws at the cursor wherever that is.
    connect(editor, &QPlainTextEdit::updateRequest, this, [this] { move(0, 0); });
    hide();
}

void SnippetHint::present(const QString& snippet) {
    lines_ = snippet.split(u'\n', Qt::SkipEmptyParts);
    const QString typed = editor_->textCursor().block().text().trimmed();
    const bool completes = lines_.value(0).trimmed().startsWith(typed, Qt::CaseInsensitive);
    completion_ = completes ? lines_.takeFirst().trimmed().mid(typed.size()) : QString();
    completion_ += "   " + Tr::tr("Tab to insert");
    if (lines_.size() > mostLines)
        lines_ = lines_.first(mostLines - 1) << "    …";
    if (const QRect cursor = editor_->cursorRect();
        cursor.bottom() + lines_.size() * cursor.height() > parentWidget()->height())
        QMetaObject::invokeMethod(editor_, &QPlainTextEdit::centerCursor, Qt::QueuedConnection);
    setGeometry(parentWidget()->rect());
    show();
    update();
}

void SnippetHint::presentChoices(const QStringList& choices) {
    completion_.clear();
    lines_ = {"↑↓  " + choices.join("  ·  ")};
    setGeometry(parentWidget()->rect());
    show();
    update();
}

void SnippetHint::paintEvent(QPaintEvent*) {
    const EditorTheme& theme = editor_->theme();
    const QRect cursor = editor_->cursorRect();
    const int lineHeight = cursor.height();
    QPainter painter(this);
    painter.setFont(editor_->font());
    painter.setPen(theme.lineNumber);
    const QRect rest(cursor.right() + 1, cursor.top(), width(), lineHeight);
    painter.drawText(rest, Qt::AlignVCenter, completion_);

    const QRect band(0, cursor.bottom() + 1, width() - 1, int(lines_.size()) * lineHeight);
    painter.fillRect(band, theme.currentLine);
    const int margin = int(editor_->document()->documentMargin());
    for (int at = 0; at < lines_.size(); ++at)
        painter.drawText(QRect(margin, band.top() + at * lineHeight, width(), lineHeight), Qt::AlignVCenter,
                         lines_[at]);
    painter.setPen(theme.selection);
    painter.drawLine(band.bottomLeft(), band.bottomRight());
}

} // namespace diglot
