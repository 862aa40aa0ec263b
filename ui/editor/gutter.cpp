#include "editor/gutter.h"

#include "editor/document_editor.h"
#include "editor/folding.h"
#include "look/icons.h"
#include "text/tr.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace diglot {
namespace {

constexpr int markWidth = 18;
constexpr int padding = 18;
constexpr int barWidth = 3;

void drawChevron(QPainter& painter, QPointF centre, bool isClosed) {
    const std::array points = isClosed ? std::array{QPointF(-2, -4), QPointF(2, 0), QPointF(-2, 4)}
                                       : std::array{QPointF(-4, -2), QPointF(0, 2), QPointF(4, -2)};
    painter.drawPolyline(QPolygonF(QList<QPointF>(points.begin(), points.end())).translated(centre));
}

// They differ in side or in stroke, as well as in colour.
void drawMargin(QPainter& painter, DocumentEditor::Margin margin, const QRect& line) {
    using enum DocumentEditor::Margin;
    const QColor colour = colourOf(std::array{Tone::Good, Tone::Accent, Tone::Caution}[size_t(margin)]);
    const int left = margin == Uncommitted ? 0 : line.width() - barWidth - 2;
    if (margin != Alone)
        return painter.fillRect(left, line.top(), barWidth, line.height(), colour);
    for (int top = line.top() + 1; top < line.bottom(); top += 5)
        painter.fillRect(left, top, barWidth, 2, colour);
}

} // namespace

QString tooltipOf(const QList<Problem>& problems) {
    QString html;
    for (const Problem& problem : problems)
        html += "<p>" + problem.message.toHtmlEscaped() +
                (problem.fixes.isEmpty() ? QString() : " <i>" + Tr::tr("Alt+Enter offers a fix.") + "</i>") +
                "</p>";
    return html;
}

Gutter::Gutter(DocumentEditor* editor) : QWidget(editor), editor_(editor) {
    setAttribute(Qt::WA_Hover);
}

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
        const int lineHeight =
            qRound(editor_->document()->documentLayout()->blockBoundingRect(block).height());
        if (!event->rect().intersects({0, top, width(), lineHeight}))
            continue;
        const QRect row(0, top, width() - padding, fontMetrics().height());
        painter.setPen(block == editor_->textCursor().block() ? theme.text : theme.lineNumber);
        painter.drawText(row, Qt::AlignRight,
                         QString::number(editor_->source().firstLine() + block.blockNumber() + 1));
        if (const Folding::State fold = editor_->folding().stateOf(block);
            fold == Folding::State::Closed || (fold == Folding::State::Open && underMouse()))
            drawChevron(painter, {row.right() + 8.0, row.center().y() + 1.5}, fold == Folding::State::Closed);
        for (const DocumentEditor::Margin margin : editor_->marginsOn(block))
            drawMargin(painter, margin, {0, top, width(), lineHeight});
        if (const QList<Problem> problems = editor_->problemsOn(block); !problems.isEmpty())
            iconOf(std::ranges::max(problems, {}, &Problem::severity).severity)
                .paint(&painter, QRect(barWidth + 1, row.center().y() - 5, 12, 12));
    }
}

void Gutter::mousePressEvent(QMouseEvent* event) {
    const QTextBlock line = editor_->cursorForPosition({0, event->pos().y()}).block();
    if (event->button() != Qt::LeftButton)
        return;
    if (event->pos().x() > markWidth ||
        !editor_->marginsOn(line).contains(DocumentEditor::Margin::Uncommitted))
        return editor_->folding().toggle(line);
    editor_->setFocus();
    editor_->select({line.position(), line.position()});
    emit editor_->changeClicked();
}

bool Gutter::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QTextBlock line = editor_->cursorForPosition({0, help->y()}).block();
    QString text = tooltipOf(editor_->problemsOn(line));
    for (const DocumentEditor::Margin margin : editor_->marginsOn(line))
        text += "<p>" +
                std::array{Tr::tr("Changed since the last commit. Click the bar to see how."),
                           Tr::tr("This has no counterpart in the other language."),
                           Tr::tr("This is behind the other language.")}[int(margin)] +
                "</p>";
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

} // namespace diglot
