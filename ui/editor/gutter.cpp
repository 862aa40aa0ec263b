#include "editor/gutter.h"

#include "editor/document_editor.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace diglot {
namespace {

constexpr int markWidth = 14;
constexpr int padding = 6;

} // namespace

Gutter::Gutter(DocumentEditor* editor) : QWidget(editor), editor_(editor) {}

QSize Gutter::sizeHint() const {
    const Index digits =
        std::max<Index>(QString::number(editor_->source().firstLine() + editor_->blockCount()).size(), 2);
    return {markWidth + int(digits) * fontMetrics().horizontalAdvance(u'9') + padding, 0};
}

void Gutter::paintEvent(QPaintEvent* event) {
    const EditorTheme& theme = editor_->theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(event->rect(), theme.background);
    for (const auto& [block, top] : editor_->visibleLines()) {
        const QRect row(0, top, width() - padding, fontMetrics().height());
        painter.setPen(block == editor_->textCursor().block() ? theme.text : theme.lineNumber);
        painter.drawText(row, Qt::AlignRight,
                         QString::number(editor_->source().firstLine() + block.blockNumber() + 1));
        if (const QList<Problem> problems = editor_->problemsOn(block); !problems.isEmpty()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.severities[std::ranges::max(problems, {}, &Problem::severity).severity]);
            painter.drawEllipse(QPointF(markWidth / 2.0, row.center().y() + 1), 3.5, 3.5);
        }
    }
}

bool Gutter::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    for (const Problem& problem : editor_->problemsOn(editor_->cursorForPosition({0, help->y()}).block()))
        text += "<p>" + problem.message.toHtmlEscaped() + "</p>";
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

} // namespace diglot
