#include "drafting/guard/placing.h"

#include "assist/editing/reshaping.h"
#include "assist/editing/rewrapping.h"
#include "markup/flavours.h"
#include "markup/structure.h"
#include "markup/syntax/line_breaks.h"
#include "markup/syntax/margins.h"
#include "text/characters.h"
#include "text/line_index.h"

#include <QRegularExpression>

#include <set>

namespace diglot {
namespace {

using HolderKey = std::pair<Index, Kind>;

HolderKey holderKeyOf(const Node& node) {
    return {node.place.range.begin, node.kind};
}

// The document with nothing in the holders, so that only what stands around them is compared.
ParsedDocument hollowed(ParsedDocument document, const Nodes& holders) {
    std::set<HolderKey> keys;
    for (const Node& holder : holders)
        keys.insert(holderKeyOf(holder));
    visit(document.tree.root, [&keys](Node& node) {
        if (node.place.document == 0 && keys.contains(holderKeyOf(node)))
            node.children.clear();
    });
    return document;
}

// Words that open the block may have been taken for a marker, a type or an attribute.
bool holdsAllOf(const ParsedDocument& document, const Node& holder, Range range) {
    if (holder.children.isEmpty())
        return false;
    const Range held = holder.kind == Kind::Paragraph ? holder.place.range
                                                      : Range{holder.children.first().place.range.begin,
                                                              holder.children.last().place.range.end};
    const auto isWordless = [&document](Range rest) {
        return rest.isEmpty() || std::ranges::none_of(rest.of(document.text),
                                                      [](QChar each) { return each.isLetterOrNumber(); });
    };
    return isWordless({range.begin, held.begin}) && isWordless({held.end, range.end});
}

QString laterMarginOf(const ParsedDocument& document, const Piece& piece) {
    static const QRegularExpression inMarkdown(R"(\n([ \t>]*))"), plain(R"(\n([ \t]*))");
    if (const auto match =
            (isInMarkdown(document) ? inMarkdown : plain).matchView(document.sourceOf(piece.holder));
        match.hasMatch())
        return match.captured(1);
    const NodePath path = document.pathTo(piece.holder);
    return path.isEmpty() ? QString() : marginOf(document, path);
}

QString asValue(const Piece& piece, QString text) {
    static const QRegularExpression needsQuotes(R"(\A[^\p{L}\p{N}]|: |:\z| #)");
    const QString quote = piece.holder.get("quote");
    if (quote == u"'")
        return text.replace(u'\'', u"''"_s);
    if (quote.isEmpty() && !text.contains(needsQuotes))
        return text;
    text.replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s);
    return quote.isEmpty() ? QString(u'"' + text + u'"') : text;
}

// Each line of `old` that still stands at the start or the end of `text` keeps its line break.
QString withOldBreaks(QString text, const QStringList& old) {
    QStringList first, last;
    const auto isBreakable = [&text](Index at) {
        return at > 0 && at < text.size() &&
               (text[at] == u' ' || text[at - 1] == u' ' ||
                (isWide(characterAt(text, at)) && isWide(characterBefore(text, at))));
    };
    Index next = 0;
    for (; next + 1 < old.size() && text.startsWith(old[next]) && isBreakable(old[next].size()); ++next) {
        first.append(old[next]);
        text = text.mid(old[next].size()).trimmed();
    }
    for (Index at = old.size() - 1;
         at > next && text.endsWith(old[at]) && isBreakable(text.size() - old[at].size()); --at) {
        last.prepend(old[at]);
        text = text.chopped(old[at].size()).trimmed();
    }
    return (first + QStringList{text} + last).join(u'\n');
}

// Code, links, formulas and tags stay whole.
QString wrappedLine(const QString& line, Index firstColumn, Index margin, Index width) {
    static const QRegularExpression word(
        R"((?:(`+).+?\1|\[[^\]]*\](?:\([^)]*\))?|\$[^$]+\$|<[^<>]*>|\{[^{}]*\}|\S)+)");
    QString wrapped;
    Index column = firstColumn, end = 0;
    for (const auto& match : word.globalMatch(line)) {
        const QStringView gap =
            Range{std::exchange(end, match.capturedEnd()), match.capturedStart()}.of(line);
        const bool breaks = gap.size() == 1 && column + 1 + match.capturedLength() > width &&
                            match.capturedView().front().isLetter() &&
                            !mayOpenBlock(QStringView(line).sliced(match.capturedStart()));
        wrapped += breaks ? QStringView(u"\n") : gap;
        wrapped += match.capturedView();
        column = (breaks ? margin : column + gap.size()) + match.capturedLength();
    }
    return wrapped;
}

} // namespace

Result<Placed> Placed::of(const ParsedDocument& document, const QList<Placement>& placements) {
    const Failure reshaped{{}, Tr::tr("The reply would not be read as the same kind of block.")};
    QList<Edit> own;
    Nodes holders;
    for (const auto& [piece, written] : placements) {
        own.append({piece.range, written});
        holders.append(piece.holder);
    }
    Placed placed{keptInShape(document, own)};
    placed.after = document.edited(placed.edits);
    QHash<std::pair<Index, Index>, Index> starts;
    Index growth = 0;
    for (const Edit& edit : std::as_const(placed.edits)) {
        starts.insert({edit.range.begin, edit.range.end}, edit.range.begin + growth);
        growth += edit.growth();
    }
    for (const auto& [piece, written] : placements) {
        const Index begin = starts.value({piece.range.begin, piece.range.end}, -1);
        const Range range{begin, begin + written.size()};
        const Node* holder =
            begin < 0 ? nullptr : placed.after.nodeAt(begin + written.size() / 2, {piece.holder.kind});
        if (!holder || !holdsAllOf(placed.after, *holder, range) ||
            holder->get("classes") != piece.holder.get("classes"))
            return reshaped;
        placed.ranges.append(range);
        placed.holders.append(*holder);
    }
    const ParsedDocument before = hollowed(document, holders);
    const auto kept =
        requireStructure(before, structureOf(before.tree), hollowed(placed.after, placed.holders), own);
    return kept ? Result(placed) : Failure{{}, reshaped.cause + u' ' + kept.failure().cause};
}

QString spelledIn(const ParsedDocument& document, const Piece& piece, const QString& text) {
    static const QRegularExpression numbered(R"(\A(\d+)\.(?= ))");
    if (piece.form == Piece::Value)
        return asValue(piece, text);
    // Sphinx reads a message alone, and would take a numbered title for a list.
    if (piece.form == Piece::Message && piece.holder.kind == Kind::Title && document.isMarkdown())
        return QString(text).replace(numbered, u"\\1\\."_s);
    return text.contains(u'\n') ? withMargin(text, laterMarginOf(document, piece)) : text;
}

QString laidOutIn(const ParsedDocument& document, const Piece& piece, const QString& text,
                  Language language) {
    const QStringView old = piece.range.of(document.text);
    const bool isDocstring = formatOf(document.id) == Format::Docstring;
    if (piece.form != Piece::Paragraph || piece.keepsLines || (!old.contains(u'\n') && !isDocstring))
        return spelledIn(document, piece, text);
    const QString margin = laterMarginOf(document, piece);
    QStringList oldLines;
    // A docstring is indented in its file, and its first line is its summary.
    Index width = paragraphWidth - (isDocstring ? 8 : 0);
    for (const QStringView line : old.split(u'\n')) {
        oldLines.append(line.mid(!oldLines.isEmpty() && line.startsWith(margin) ? margin.size() : 0)
                            .trimmed()
                            .toString());
        width = std::max(width, piece.isMarked ? 0 : line.size());
    }
    QStringList lines = withOldBreaks(text, oldLines).split(u'\n');
    const Index column = piece.range.begin - lineAt(document.text, piece.range.begin).begin;
    const bool isSummary = isDocstring && !old.contains(u'\n') &&
                           QStringView(document.text).first(piece.range.begin).trimmed().isEmpty();
    for (Index at = 0; language == Language::English && !isSummary && at < lines.size(); ++at) {
        if (!oldLines.contains(lines[at]))
            lines[at] = wrappedLine(lines[at], at == 0 ? column : margin.size(), margin.size(), width);
    }
    return withMargin(lines.join(u'\n'), margin);
}

} // namespace diglot
