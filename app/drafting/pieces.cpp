#include "drafting/pieces.h"

#include "bilingual/block_content.h"
#include "markup/flavours.h"
#include "markup/syntax/line_breaks.h"
#include "markup/syntax/table_source.h"
#include "project/unfinished_marks.h"
#include "text/characters.h"

#include <QRegularExpression>

namespace diglot {
namespace {

Range withoutEdgeSpace(const QString& text, Range range) {
    while (!range.isEmpty() && text[range.begin].isSpace())
        ++range.begin;
    while (!range.isEmpty() && text[range.end - 1].isSpace())
        --range.end;
    return range;
}

Range wordsRangeOf(const Reading& reading, const Node& holder) {
    static const QRegularExpression attributes(R"(\s*(?:\\?\{(?:\s*[#.:]|/\*)[^{}]*\}|<a [^<>]*>\s*</a>)\z)");
    static const QRegularExpression checkBox(R"(\A\[[ xX]\] +)");
    if (holder.kind == Kind::Paragraph) {
        Range range{startOfWords(reading, holder), holder.place.range.end};
        // A paragraph that announces code is read without its second colon.
        if (!reading.isMarkdown() && range.end > 0 &&
            QStringView(reading.text).mid(range.end - 1, 2) == u"::")
            ++range.end;
        return {range.begin + checkBox.matchView(range.of(reading.text)).capturedLength(), range.end};
    }
    const Range range = withoutEdgeSpace(
        reading.text, {holder.children.first().place.range.begin, holder.children.last().place.range.end});
    return {range.begin, range.end - attributes.matchView(range.of(reading.text)).capturedLength()};
}

// A reader makes up the title of a note that has none, and gives it the place of the note.
bool isMadeUp(const Reading& reading, const Node& holder) {
    const auto lettersOf = [](QString text) {
        return text.removeIf([](QChar each) { return !each.isLetter(); });
    };
    if (holder.kind == Kind::Paragraph || holder.children.size() > 1 ||
        holder.children.first().kind != Kind::Text)
        return false;
    const QString written = reading.sourceOf(holder.children.first()).toString();
    return !written.contains(u'&') && lettersOf(written) != lettersOf(holder.plainText());
}

bool isInRuledTable(const Reading& reading, Index offset) {
    const Node* table = reading.nodeAt(offset, {Kind::Table});
    return table && TableSource::of(reading, *table).isRuled();
}

std::optional<Piece> pieceOf(const Reading& reading, const Block& block, const Node& holder) {
    static const QRegularExpression markdownMargin(R"(\n[ \t>]*)"), plainMargin(R"(\n[ \t]*)");
    if (holder.children.isEmpty() || holder.place.document != 0 || isMadeUp(reading, holder))
        return {};
    Piece piece{holder.has("key")                ? Piece::Value
                : block.type == Block::Row       ? Piece::Cell
                : holder.kind == Kind::Paragraph ? Piece::Paragraph
                                                 : Piece::Title,
                holder, wordsRangeOf(reading, holder)};
    if (block.type == Block::Parameter && reading.language == Language::Chinese &&
        block.range.begin < piece.range.end) {
        const auto head = readParameterHead(Range{block.range.begin, piece.range.end}.of(reading.text));
        piece.range.begin = std::max(piece.range.begin, block.range.begin + (head ? head->end : 0));
    }
    piece.range = withoutEdgeSpace(reading.text, piece.range);
    if (piece.range.isEmpty())
        return {};
    const QString mark = untranslatedMark(reading.language);
    QString text = piece.range.of(reading.text).toString();
    if (const Index at = text.indexOf(mark); at == 0 || (at > 0 && text[at - 1] != u'`')) {
        piece.isMarked = true;
        piece.range.begin += at;
        text = text.mid(at + mark.size()).trimmed();
        // The pattern of a parameter ends a copy with the full stop of its own language.
        if (block.type == Block::Parameter && text.endsWith(countHan(text) > 0 ? u'.' : u'。'))
            text.back() = countHan(text) > 0 ? u'。' : u'.';
    }
    if (text.contains(u'\n')) {
        text.replace(isInMarkdown(reading) ? markdownMargin : plainMargin, u"\n"_s);
        piece.keepsLines =
            piece.form == Piece::Paragraph && (hasLinesOfItsOwn(reading, holder) || text.contains(u"\n{"));
        piece.isWritable = piece.form != Piece::Cell || !isInRuledTable(reading, piece.range.begin);
    }
    piece.text = piece.form == Piece::Value ? onOneLine(holder.plainText().remove(mark))
                 : piece.keepsLines         ? text
                                            : onOneLine(text);
    return piece;
}

} // namespace

QList<Piece> piecesOf(const Reading& reading, const Block& block) {
    QList<Piece> pieces;
    if (!block.isOwn() || !block.isProse())
        return pieces;
    visit(block.node, [&](const Node& node) {
        if (!isOneOf(node, {Kind::Paragraph, Kind::Title, Kind::Caption, Kind::Term, Kind::Rubric, Kind::Line,
                            Kind::Attribution}))
            return;
        if (const auto piece = pieceOf(reading, block, node))
            pieces.append(*piece);
    });
    return pieces;
}

QString onOneLine(const QString& text) {
    QString joined;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        const QStringView words = line.trimmed();
        if (!joined.isEmpty() && !words.isEmpty() &&
            !(isWide(characterBefore(joined, joined.size())) && isWide(characterAt(words, 0))))
            joined += u' ';
        joined += words;
    }
    return joined;
}

} // namespace diglot
