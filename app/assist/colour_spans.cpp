#include "assist/colour_spans.h"

namespace diglot {
namespace {

std::optional<Ink> inkOf(const Node& node) {
    switch (node.kind) {
    case Kind::Title:
        return Ink::Title;
    case Kind::Strong:
    case Kind::Term:
        return Ink::Strong;
    case Kind::Emphasis:
        return Ink::Emphasis;
    case Kind::Literal:
    case Kind::TitleReference:
        return Ink::Literal;
    case Kind::Reference:
    case Kind::CrossReference:
    case Kind::FootnoteReference:
    case Kind::CitationReference:
    case Kind::SubstitutionReference:
    case Kind::ListedName:
    case Kind::Target:
    case Kind::Image:
        return Ink::Link;
    case Kind::Math:
    case Kind::MathBlock:
        return Ink::Math;
    case Kind::Comment:
        return Ink::Comment;
    case Kind::Problematic:
        return Ink::Mistake;
    case Kind::Transition:
        return Ink::Punctuation;
    default:
        return {};
    }
}

// A block's range also covers its directive or fence, so its lines are found again from the end.
MappedText codeOf(const Node& node, QStringView text) {
    QList<Range> found;
    QStringView rest = text.first(std::min(node.place.range.end, text.size())).mid(node.place.range.begin);
    const auto lines = QStringView(node.text).split(u'\n', Qt::SkipEmptyParts);
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        // Only the last few lines are searched, so that a line with tabs, which is never found, costs little.
        const Index skipped = std::max<Index>(rest.size() - line->size() - 1024, 0);
        if (const Index at = rest.sliced(skipped).lastIndexOf(*line); at >= 0) {
            rest = rest.first(skipped + at);
            found.prepend(
                {node.place.range.begin + rest.size(), node.place.range.begin + rest.size() + line->size()});
        }
    }
    MappedText code;
    for (const Range& line : std::as_const(found)) {
        code.append(line.of(text), line.begin);
        code.appendStandIn(u"\n", {line.end, line.end});
    }
    return code;
}

} // namespace

Colouring colouringOf(const Tree& tree, const QString& text) {
    Colouring colouring;
    visit(tree.root, [&](const Node& node) {
        if (node.place.document != 0)
            return;
        // A site's scripts are no part of the page, and yet code.
        if (node.kind == Kind::Comment && node.has("language"))
            colouring.code.append({codeOf(node, text), node.get("language")});
        else if (const auto ink = inkOf(node))
            colouring.spans.append({node.place.range, *ink});
        else if (node.kind == Kind::LiteralBlock || node.kind == Kind::DoctestBlock || node.kind == Kind::Raw)
            colouring.code.append(
                {codeOf(node, text), node.kind == Kind::Raw ? node.get("format") : node.get("language")});
    });
    for (const Mark& mark : tree.marks)
        colouring.spans.append(
            {mark.range, std::array{Ink::Punctuation, Ink::Keyword, Ink::Argument, Ink::Option}[mark.role]});
    return colouring;
}

} // namespace diglot
