#pragma once

#include "text/range.h"

#include <QList>

namespace diglot {

/// Text assembled from pieces of a document, which remembers where each character came from.
/// It keeps source ranges exact through tab expansion, dedenting and table cells.
class MappedText {
public:
    MappedText() = default;
    /// Text that stands unchanged at `sourceOffset`.
    explicit MappedText(const QString& text, Index sourceOffset = 0);

    const QString& text() const { return text_; }
    Index size() const { return text_.size(); }

    void append(QStringView piece, Index sourceOffset);
    void append(const MappedText& other, Range part);
    /// Appends text that stands for `source` without matching it character by character.
    void appendStandIn(QStringView piece, Range source);

    Index sourceOffset(Index at) const;
    Range sourceRange(Range part) const;

private:
    struct Piece {
        Index at;
        Range source;
    };
    Index pieceAt(Index at) const;

    QString text_;
    QList<Piece> pieces_;
};

} // namespace diglot
