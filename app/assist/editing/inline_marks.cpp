#include "assist/editing/inline_marks.h"

#include "assist/editing/reshaping.h"
#include "markup/structure.h"
#include "markup/syntax/directive_heads.h"
#include "text/characters.h"
#include "text/tr.h"

namespace diglot {
namespace {

constexpr std::array kinds{Kind::Strong, Kind::Emphasis, Kind::Literal, Kind::Reference};

Range trimmedSelection(const TextSite& site) {
    Range range = site.selection;
    while (!range.isEmpty() && site.text[range.begin].isSpace())
        ++range.begin;
    while (!range.isEmpty() && site.text[range.end - 1].isSpace())
        --range.end;
    return range;
}

// reST sees a mark only at the edge of a word, and Markdown does not if punctuation is just inside it.
// Python-Markdown sees one anywhere.
QString spaceBetween(const TextSite& site, char32_t outside, char32_t inside, QChar::Category facingAway) {
    if (flavourOf(site.parsed().tree) == Flavour::PythonMarkdown)
        return {};
    const bool isNeeded = site.isMarkdown() ? QChar::isLetterOrNumber(outside) && QChar::isPunct(inside)
                                            : QChar::isLetterOrNumber(outside) || QChar::isSymbol(outside) ||
                                                  QChar::category(outside) == facingAway;
    return isNeeded ? u" "_s : QString();
}

bool isInProse(const ParsedDocument& document, Index offset) {
    const Node* span =
        document.nodeAt(offset, {Kind::Literal, Kind::Math, Kind::CrossReference, Kind::TitleReference,
                                 Kind::SubstitutionReference, Kind::Image, Kind::Raw, Kind::Target});
    // What a site's component or shortcode holds is prose like any other.
    const bool isInComponent =
        flavourOf(document.tree) != Flavour::Common && document.nodeAt(offset, {Kind::Paragraph});
    return !isInVerbatimBlock(document, offset) && !document.nodeAt(offset, {Kind::FrontMatter}) &&
           (isInComponent || !document.nodeAt(offset, {Kind::Unknown, Kind::CopiedExample})) &&
           !(span && span->place.range.begin < offset && offset < span->place.range.end);
}

/// The two marks that come or go, and what is selected afterwards, counted from the first.
struct Marking {
    Edit opening, closing;
    Range selection;
};

std::optional<Marking> removal(const ParsedDocument& document, Range range, InlineMark mark,
                               const QString& open) {
    const Node* node =
        mark == InlineMark::Link ? nullptr : document.nodeAt(range.begin, {kinds[size_t(mark)]});
    Range whole = node && node->place.range.contains(range) ? node->place.range : Range();
    // Marks with nothing between them yet are no element.
    const Range around{std::max<Index>(range.begin - open.size(), 0), range.end + open.size()};
    if (mark != InlineMark::Link && range.isEmpty() && whole.isEmpty() &&
        around.of(document.text) == open + open)
        whole = around;
    const QStringView source = whole.of(document.text);
    Index size = open.size();
    while (mark == InlineMark::Code && isInMarkdown(document) && node && source.mid(size).startsWith(u'`'))
        ++size;
    if (source.isEmpty() || !QStringView(u"*_`").contains(source[0]))
        return {};
    return Marking{{{whole.begin, whole.begin + size}, {}},
                   {{whole.end - size, whole.end}, {}},
                   {0, whole.size() - 2 * size}};
}

Marking addition(const TextSite& site, Range range, InlineMark mark, const QString& open,
                 const QString& address) {
    const QStringView words = range.of(site.text);
    const bool isLink = mark == InlineMark::Link;
    const QString close = !isLink ? open : site.isMarkdown() ? "](" + address + u')' : " <" + address + ">`_";
    const QString lead = spaceBetween(site, characterBefore(site.text, range.begin), characterAt(words, 0),
                                      QChar::Punctuation_Close) +
                         open;
    const QString tail = close + spaceBetween(site, characterAt(site.text, range.end),
                                              characterBefore(words, words.size()), QChar::Punctuation_Open);
    const Index target = lead.size() + words.size() + close.indexOf(address);
    return {{{range.begin, range.begin}, lead},
            {{range.end, range.end}, tail},
            isLink && !words.isEmpty() ? Range{target, target + address.size()}
                                       : Range{lead.size(), lead.size() + words.size()}};
}

QString lettersOf(const ParsedDocument& document) {
    return document.tree.root.plainText().removeIf([](QChar each) { return each.isSpace(); });
}

Index countOf(const ParsedDocument& document, Kind kind) {
    Index count = 0;
    visit(document.tree.root, [&](const Node& node) { count += node.kind == kind ? 1 : 0; });
    return count;
}

MaybeRewrite marked(const TextSite& site, InlineMark mark, const QString& address) {
    if (!site.isMarkup())
        return {};
    const ParsedDocument& document = site.parsed();
    const Range range = trimmedSelection(site);
    const QString open =
        std::array{"**", "*", site.isMarkdown() ? "`" : "``", site.isMarkdown() ? "[" : "`"}[size_t(mark)];
    const auto removed = removal(document, range, mark, open);
    if (!removed && !(isInProse(document, range.begin) && isInProse(document, range.end)))
        return Failure{site.id.spelling(),
                       Tr::tr("This is not prose, so a mark here would only be more text.")};
    const auto [opening, closing, selection] =
        removed ? *removed : addition(site, range, mark, open, address);
    const Range whole{opening.range.begin, closing.range.end};
    const QString words = Range{opening.range.end, closing.range.begin}.of(site.text).toString();
    const Edit edit{whole, opening.text + words + closing.text};
    Rewrite rewrite{keptInShape(document, words.contains(u'\n') ? QList{opening, closing} : QList{edit})};
    const Index begin = whole.begin + growthBefore(whole.begin, rewrite.edits);
    rewrite.selection = {begin + selection.begin, begin + selection.end};
    // Marks that wait for their text are not yet what they will be.
    if (words.isEmpty())
        return rewrite;
    const ParsedDocument after = document.edited(rewrite.edits);
    const Kind kind = kinds[size_t(mark)];
    // Code shows the backslashes that prose takes for escapes.
    if (countOf(after, kind) - countOf(document, kind) != (removed ? -1 : 1) ||
        lettersOf(after).remove(u'\\') != lettersOf(document).remove(u'\\'))
        return Failure{
            site.id.spelling(),
            Tr::tr("The mark would not be read as one. Select words within one paragraph, and clear "
                   "of other markup.")};
    return verified(rewrite, requireRestKept(document, after, {difference(site.text, after.text)}));
}

} // namespace

MaybeRewrite toggledMark(const TextSite& site, InlineMark mark) {
    return marked(site, mark, "https://");
}

MaybeRewrite pastedLink(const TextSite& site, const QString& pasted) {
    static const QRegularExpression address(R"(\Ahttps?://[^\s<>`]+\z)");
    const QStringView words = trimmedSelection(site).of(site.text);
    // An address that is pasted over another replaces it.
    if (words.isEmpty() || words.contains(u"://") || !address.match(pasted.trimmed()).hasMatch())
        return {};
    MaybeRewrite link = marked(site, InlineMark::Link, pasted.trimmed());
    if (!link)
        return {};
    const Index end = link->selection.end + (site.isMarkdown() ? 1 : 3);
    link->selection = {end, end};
    return link;
}

} // namespace diglot
