#include "editor/hanging_layout.h"

#include "editor/line_look.h"
#include "text/line_index.h"

namespace diglot {

// Qt's own wrapping cannot be overridden. It measures each line right after it has wrapped it, though, so
// that is where the line is wrapped again.
QRectF HangingLayout::blockBoundingRect(const QTextBlock& block) const {
    const QRectF plain = QPlainTextDocumentLayout::blockBoundingRect(block);
    const QTextLayout* layout = block.isValid() && block.isVisible() ? block.layout() : nullptr;
    if (!layout || layout->lineCount() < 2 || layout->lineAt(1).x() > layout->lineAt(0).x())
        return plain;
    const LineLook::Facts& facts = LineLook::of(block);
    const QTextLine first = layout->lineAt(0);
    const Index column = std::max(facts.hang, leadingSpace(block.text()).size());
    if (facts.isTable) {
        wrapAgain(block, 0, std::numeric_limits<int>::max() / 256.0);
    } else if (column > 0) {
        wrapAgain(block, std::min(first.cursorToX(int(column)) - first.x(), first.width() / 2),
                  first.width());
    } else {
        return plain;
    }
    return QPlainTextDocumentLayout::blockBoundingRect(block);
}

void HangingLayout::wrapAgain(QTextBlock block, qreal hang, qreal width) const {
    QTextLayout& layout = *block.layout();
    const qreal margin = document()->documentMargin();
    const QSizeF before = documentSize();
    qreal top = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        const qreal indent = line.lineNumber() == 0 ? 0 : hang;
        line.setLeadingIncluded(true);
        line.setLineWidth(width - indent);
        if (LineLook::of(block).isTable)
            line.setLineWidth(line.naturalTextWidth() + margin);
        line.setPosition({margin + indent, top});
        top += line.height() + std::min(std::ceil(line.leading()), 0.0);
    }
    layout.endLayout();
    block.setLineCount(layout.lineCount());
    if (LineLook::of(block).isTable)
        widestTable_ = std::max(widestTable_, layout.lineAt(0).width() + 2 * margin);
    if (documentSize() != before)
        emit const_cast<HangingLayout*>(this)->documentSizeChanged(documentSize());
}

QSizeF HangingLayout::documentSize() const {
    return QPlainTextDocumentLayout::documentSize().expandedTo({widestTable_, 0});
}

void HangingLayout::documentChanged(int from, int removed, int added) {
    QPlainTextDocumentLayout::documentChanged(from, removed, added);
    if (widestTable_ == 0 ||
        document()->findBlock(from) == document()->findBlock(from + std::max(removed, added) - 1))
        return;
    // A table may have gone. Lines that are still to be wrapped count when they are.
    widestTable_ = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (LineLook::of(block).isTable && block.layout()->lineCount() == 1)
            widestTable_ = std::max(widestTable_, block.layout()->lineAt(0).naturalTextWidth() +
                                                      3 * document()->documentMargin());
    }
    emit documentSizeChanged(documentSize());
}

} // namespace diglot
