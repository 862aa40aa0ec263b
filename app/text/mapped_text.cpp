#include "text/mapped_text.h"

#include <algorithm>

namespace diglot {

MappedText::MappedText(const QString& text, Index sourceOffset)
    : text_(text), pieces_{{0, {sourceOffset, sourceOffset + text.size()}}} {}

void MappedText::append(QStringView piece, Index sourceOffset) {
    appendStandIn(piece, {sourceOffset, sourceOffset + piece.size()});
}

void MappedText::appendStandIn(QStringView piece, Range source) {
    pieces_.append({text_.size(), source});
    text_.append(piece);
}

void MappedText::append(const MappedText& other, Range part) {
    Index piece = other.pieceAt(part.begin);
    do {
        ++piece;
        const Index end =
            piece < other.pieces_.size() ? std::min(other.pieces_[piece].at, part.end) : part.end;
        const Range run{part.begin, end};
        appendStandIn(run.of(other.text_), other.sourceRange(run));
        part.begin = end;
    } while (!part.isEmpty());
}

Index MappedText::pieceAt(Index at) const {
    const auto after = std::upper_bound(pieces_.begin(), pieces_.end(), at,
                                        [](Index offset, const Piece& piece) { return offset < piece.at; });
    return std::max<Index>(after - pieces_.begin() - 1, 0);
}

Index MappedText::sourceOffset(Index at) const {
    if (pieces_.isEmpty())
        return 0;
    const Piece& piece = pieces_[pieceAt(at)];
    return std::min(piece.source.begin + at - piece.at, piece.source.end);
}

Range MappedText::sourceRange(Range part) const {
    const Index begin = sourceOffset(part.begin);
    if (part.isEmpty() || pieces_.isEmpty())
        return {begin, begin};
    const Index last = pieceAt(part.end - 1);
    const Piece& piece = pieces_[last];
    const Index pieceEnd = last + 1 < pieces_.size() ? pieces_[last + 1].at : text_.size();
    const Index end = part.end == pieceEnd
                          ? piece.source.end
                          : std::min(piece.source.begin + part.end - piece.at, piece.source.end);
    return {begin, std::max(begin, end)};
}

} // namespace diglot
