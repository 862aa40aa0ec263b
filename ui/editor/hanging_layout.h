#pragma once

#include <QPlainTextDocumentLayout>

namespace diglot {

/// Wraps a line under its text and not under its marker, and leaves the lines of tables whole.
class HangingLayout : public QPlainTextDocumentLayout {
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    QRectF blockBoundingRect(const QTextBlock& block) const override;
    QSizeF documentSize() const override;

protected:
    void documentChanged(int from, int removed, int added) override;

private:
    void wrapAgain(QTextBlock block, qreal hang, qreal width) const;

    /// The right edge of the widest line of a table.
    mutable qreal widestTable_ = 0;
};

} // namespace diglot
