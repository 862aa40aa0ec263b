#include "markup/rewording/excerpt.h"

#include "markup/flavours.h"
#include "markup/notebook/cell_borders.h"
#include "text/line_index.h"

namespace diglot {
namespace {

void collectBlocks(const Node& parent, Range range, QList<const Node*>& blocks) {
    for (const Node& node : parent.children) {
        if (node.kind == Kind::Section)
            collectBlocks(node, range, blocks);
        else if (node.place.document == 0 && range.begin <= node.place.range.begin &&
                 node.place.range.begin < range.end)
            blocks.append(&node);
    }
}

// A site's Markdown has abbreviations, shortcodes and tags that reach across the page.
bool isReadBlockByBlock(const ParsedDocument& document) {
    const Format format = formatOf(document.id);
    return !document.id.part && document.id.original.isEmpty() &&
           (format == Format::Rst ||
            (format == Format::Markdown && flavourOf(document.tree) == Flavour::Common));
}

// A block looks ahead at indentation, markers and borders, and all those come before a line's first letter.
std::optional<QStringView> leadOf(QStringView line) {
    const auto letter = std::ranges::find_if(line, [](QChar each) { return each.isLetter(); });
    return letter == line.end() ? std::nullopt : std::optional(line.first(letter - line.begin()));
}

// Fences and environments are paired over the whole page before it is cut into blocks.
bool mayPairInMarkdown(QStringView line) {
    return std::ranges::any_of(std::array<QStringView, 5>{u"```", u"~~~", u":::", u"\\begin", u"\\end"},
                               [line](QStringView mark) { return line.contains(mark); });
}

bool staysInLine(const ParsedDocument& document, const Edit& edit) {
    const Range line = lineAt(document.text, edit.range.begin);
    // The end of the text is also that of the root, which takes in the spaces that other nodes leave out.
    if (edit.isEmpty() || edit.range.end > line.end || line.end == document.text.size() ||
        edit.text.contains(u'\n'))
        return false;
    const QStringView was = line.of(document.text);
    QString now = was.toString();
    edit.shifted(-line.begin).applyTo(now);
    return leadOf(was) && leadOf(was) == leadOf(now) &&
           !(document.isMarkdown() && (mayPairInMarkdown(was) || mayPairInMarkdown(now)));
}

/// Out to the nearest unindented lines that follow a blank one, and that no block runs across.
Range blocksAround(const ParsedDocument& document, Index offset) {
    const QStringView text = document.text;
    const QList<const Node*> blocks = blocksWithin(document.tree, {0, text.size()});
    const auto startsBlock = [text](Index begin) {
        return begin == 0 || begin == text.size() ||
               (!text[begin].isSpace() && lineAt(text, begin - 1).of(text).trimmed().isEmpty());
    };
    const auto isAcross = [text](const Node& block, Index begin) {
        const Range range = block.place.range;
        // Whether a letter is an item's number depends on the items before it.
        return range.begin < begin &&
               (begin < range.end ||
                (block.kind == Kind::EnumeratedList && Range{range.end, begin}.of(text).trimmed().isEmpty()));
    };
    Range excerpt{lineAt(text, offset).begin, lineAt(text, offset).end + 1};
    for (Range before; before != excerpt;) {
        while (!startsBlock(excerpt.begin))
            excerpt.begin = lineAt(text, excerpt.begin - 1).begin;
        while (!startsBlock(excerpt.end))
            excerpt.end = std::min(lineAt(text, excerpt.end).end + 1, text.size());
        before = excerpt;
        for (const Node* block : blocks) {
            const Range range = block->place.range;
            if (isAcross(*block, excerpt.begin))
                excerpt.begin = lineAt(text, range.begin).begin;
            if (range.begin < excerpt.end && excerpt.end < range.end)
                excerpt.end = std::min(lineAt(text, range.end).end + 1, text.size());
        }
    }
    return excerpt;
}

std::optional<Range> cellAround(QStringView text, Index offset) {
    const QList<notebook::CellSpan> cells = notebook::cellsIn(text);
    const notebook::CellSpan cell = cells.value(notebook::cellNumberAt(cells, offset));
    if (offset <= cell.border.end || cells.first().border.isEmpty())
        return {};
    // With the next border, or the cell would gain an empty line.
    return Range{cell.border.begin, lineAt(text, std::min(cell.whole().end + 1, text.size())).end};
}

} // namespace

std::optional<Range> excerptAround(const ParsedDocument& document, const Edit& edit) {
    if (!isReadBlockByBlock(document) || !staysInLine(document, edit))
        return {};
    const QStringView text = document.text;
    if (isNotebook(document.id))
        return cellAround(text, edit.range.begin);
    const Range excerpt = blocksAround(document, edit.range.begin);
    // Any words in brackets may be the name of a link or a footnote that is defined elsewhere.
    if (document.isMarkdown() && (excerpt.of(text).contains(u'[') || edit.text.contains(u'[')) &&
        text.contains(u"]:"))
        return {};
    // It is read twice, which must not cost more than the page does.
    constexpr Index small = 2000;
    return excerpt.size() <= std::max(text.size() / 2, small) ? std::optional(excerpt) : std::nullopt;
}

QList<const Node*> blocksWithin(const Tree& tree, Range range) {
    QList<const Node*> blocks;
    collectBlocks(tree.root, range, blocks);
    return blocks;
}

} // namespace diglot
