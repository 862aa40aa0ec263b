#include "markup/site_markdown/draft.h"

namespace diglot::site_markdown {

Draft::Draft(const Reading& reading)
    : source{{}, reading.source.document, reading.source.includer}, text_(reading.text),
      reached_(reading.begin) {}

void Draft::copy(Range range) {
    if (range.isEmpty())
        return;
    source.mapped.append(range.of(text_), range.begin);
    reached_ = range.end;
}

void Draft::insert(QStringView text, Index at) {
    reached_ = std::max(reached_, at);
    if (!text.isEmpty())
        source.mapped.appendStandIn(text, {reached_, reached_});
}

void Draft::endLine() {
    const bool isWritten = text_.mid(reached_).startsWith(u'\n');
    source.mapped.appendStandIn(u"\n", {reached_, reached_ + (isWritten ? 1 : 0)});
}

Index Draft::addBlock(Piece piece) {
    const Index number = add(std::move(piece), u"<!--"_s + numberBegins, u"-->"_s);
    endLine();
    return number;
}

Index Draft::addInline(Piece piece) {
    return add(std::move(piece), u"<"_s + numberBegins, u">"_s);
}

Index Draft::addWord(Piece piece) {
    return add(std::move(piece), QString(wordBegins), {});
}

Index Draft::add(Piece piece, const QString& before, const QString& after) {
    source.mapped.appendStandIn(QString(before + QString::number(pieces.size()) + numberEnds + after),
                                piece.range);
    reached_ = piece.range.end;
    pieces.append(std::move(piece));
    return pieces.size() - 1;
}

} // namespace diglot::site_markdown
