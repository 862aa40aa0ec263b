#include "workspace/translating/block_in_hand.h"

#include "assist/editing/reshaping.h"
#include "bilingual/translation_memory.h"
#include "markup/structure.h"
#include "markup/syntax/margins.h"
#include "markup/syntax/markup_writer.h"
#include "text/characters.h"

namespace diglot {
namespace {

void gatherCarried(const Node& node, Range within, QList<const Node*>& found) {
    if (!isOneOf(node, {Kind::Literal, Kind::Math, Kind::Reference, Kind::CrossReference,
                        Kind::TitleReference, Kind::Inline, Kind::Image, Kind::FootnoteReference,
                        Kind::CitationReference, Kind::SubstitutionReference})) {
        for (const Node& child : node.children)
            gatherCarried(child, within, found);
    } else if (node.place.document == 0 && !node.place.range.isEmpty() && within.contains(node.place.range)) {
        found.append(&node);
    }
}

CarriedMarkup carriedOf(const Node& node, const QString& text) {
    const QString words = onOneLine(node.plainText());
    const Index begin = words.isEmpty() || !isOneOf(node, {Kind::Reference, Kind::CrossReference})
                            ? -1
                            : std::max(text.indexOf(words + "]("), text.indexOf(words + " <"));
    return {text, begin < 0 ? Range{text.size(), text.size()} : Range{begin, begin + words.size()}};
}

// `from` and `to` are set if the two languages are written in different markup.
QList<CarriedMarkup> carriedIn(const QList<const Node*>& nodes, const QString& text, const Reading* from,
                               const Reading* to) {
    QList<CarriedMarkup> carried;
    for (const Node* node : nodes) {
        if (!from) {
            carried.append(carriedOf(*node, onOneLine(node->place.range.of(text).toString())));
            continue;
        }
        MarkupWriter writer(*from, isInMarkdown(*to) ? MarkupWriter::Markdown : MarkupWriter::Rst);
        Node holder(Kind::Paragraph, node->place);
        holder.add(*node);
        if (const QString written = writer.inlines(holder); !writer.failure)
            carried.append(carriedOf(*node, onOneLine(written)));
    }
    return carried;
}

// reST reads markup only beside a space or punctuation.
QString spaceBeside(const TextSite& site, char32_t neighbour) {
    return QChar::isLetterOrNumber(neighbour) && (!site.isMarkdown() || !isWide(neighbour)) ? u" "_s
                                                                                            : QString();
}

} // namespace

std::optional<BlockInHand> BlockInHand::at(const PageReading& page, const QList<AlignedPart>& parts,
                                           const PageWork& work, const Caret& caret) {
    BlockInHand hand;
    const AlignedPart* part = nullptr;
    Link link;
    if (const PendingBlock* pending = pendingAt(work, parts, caret)) {
        hand.pending = *pending;
        hand.language = pending->language;
        part = pending->part < 0 ? nullptr : &parts[pending->part];
        link = pending->blocks;
    } else if (const BlockAt here = blockAt(parts, caret.document, caret.selection.begin, caret.beside)) {
        part = here.part;
        const Link* linked = part->linkOf(here.language, here.block);
        if (!linked && !part->lacksCounterpart(here.language, here.block))
            return {};
        hand.language = linked ? here.language : otherLanguage(here.language);
        link[here.language] = {here.block, here.block + 1};
        link = linked ? *linked : link;
    } else {
        return {};
    }
    const Language from = otherLanguage(hand.language);
    hand.document = hand.pending ? hand.pending->document : part->documents[hand.language];
    hand.sourceDocument = hand.pending ? hand.pending->sourceDocument : part->documents[from];
    const Reading* target = page.find(hand.document);
    const Reading* original = page.find(hand.sourceDocument);
    hand.text = part ? part->texts[hand.language] : target ? target->text : QString();
    const QString sourceText = part && part->documents[from] == hand.sourceDocument ? part->texts[from]
                               : original                                           ? original->text
                                                                                    : QString();
    Range sourceRange;
    if (hand.pending && (!part || hand.pending->passage >= 0)) {
        hand.range = hand.pending->range;
        hand.isAbsent = hand.document.isEmpty() || (hand.range.isEmpty() && hand.pending->passage < 0);
        sourceRange = hand.pending->sourceRange;
        hand.source = onOneLine(sourceRange.of(sourceText).toString());
    } else {
        hand.isAbsent = link[hand.language].isEmpty();
        hand.range = hand.isAbsent ? Range() : wordingRange(*part, hand.language, link[hand.language]);
        sourceRange = link[from].isEmpty() ? Range() : wordingRange(*part, from, link[from]);
        hand.source = wordingText(*part, from, link[from]);
        hand.isProse = link[from].isEmpty() || part->blocks[from][link[from].begin].isProse();
        // What an included file holds is not edited here.
        if (!hand.isAbsent && part->rangeOf(hand.language, link[hand.language]).isEmpty())
            return {};
    }
    // A space that has just been typed at the end is no part of the block as it is read.
    if (const Range typed{hand.range.end, caret.selection.end};
        !hand.isAbsent && caret.document == hand.document && typed.size() > 0 &&
        typed.end <= hand.text.size() && typed.of(hand.text).count(u' ') == typed.size())
        hand.range.end = typed.end;
    hand.sourceOffset = sourceRange.begin;
    QList<const Node*> nodes;
    for (Index block = link[from].begin; part && block < link[from].end; ++block)
        gatherCarried(part->blocks[from][block].node, sourceRange, nodes);
    const bool differs =
        part && !part->translation && original && target && isInMarkdown(*original) != isInMarkdown(*target);
    hand.carried = carriedIn(nodes, sourceText, differs ? original : nullptr, target);
    return hand;
}

std::optional<BlockInHand> BlockInHand::following(const QString& later) const {
    const Index growth = later.size() - text.size();
    if (isAbsent || range.size() + growth < 0 || !later.startsWith(QStringView(text).first(range.begin)))
        return {};
    BlockInHand now = *this;
    now.text = later;
    now.range.end += growth;
    if (later.endsWith(QStringView(text).sliced(range.end)) &&
        now.present().count(u"\n\n") <= present().count(u"\n\n"))
        return now;
    return {};
}

MaybeRewrite BlockInHand::rewordedAs(const TextSite& site, const QString& words) const {
    const ParsedDocument& before = site.parsed();
    const bool isMessage = !site.id.original.isEmpty();
    // Only a paragraph of its own has room for more lines.
    const NodePath path = isMessage ? NodePath() : before.pathAt(range.begin, {Kind::Paragraph});
    const bool keepsLines = !path.isEmpty() && !innermost(path, {Kind::Table, Kind::FrontMatter});
    const Edit edit{range, keepsLines ? withMargin(words, marginOf(before, path)) : onOneLine(words)};
    if (isMessage)
        return Rewrite::typing(edit.range, edit.text);
    const QList<Edit> edits = keptInShape(before, {edit});
    const Index end = range.begin + growthBefore(range.begin, edits) + edit.text.size();
    return verified({edits, {end, end}}, requireRestKept(before, before.edited(edits), edits));
}

MaybeRewrite BlockInHand::withNextCarried(const TextSite& site) const {
    Range replaced = site.selection;
    Index first = 0;
    for (Index number = 0; number < carried.size() && first == 0; ++number) {
        const auto& [written, words] = carried[number];
        const Index begin = site.selection.begin - words.begin;
        if (begin >= range.begin && site.selection.size() == words.size() &&
            QStringView(site.text).sliced(begin).startsWith(written)) {
            replaced = {begin, begin + written.size()};
            first = number + 1;
        }
    }
    const QString rest = Range{range.begin, replaced.begin}.of(site.text).toString() + u'\n' +
                         Range{replaced.end, std::max(replaced.end, range.end)}.of(site.text);
    // A link is known by its address, whatever its words have become.
    const auto keyOf = [](const CarriedMarkup& each) {
        return each.words.isEmpty() ? each.text : each.text.sliced(each.words.end);
    };
    QList<Index> lacking;
    QHash<QString, Index> uses;
    for (Index number = 0; number < carried.size(); ++number) {
        if (const QString key = keyOf(carried[number]); ++uses[key] > rest.count(key))
            lacking.append(number);
    }
    const QStringView former = first > 0 ? replaced.of(site.text) : QStringView();
    lacking.removeIf([&](Index number) { return carried[number].text == former; });
    if (lacking.isEmpty())
        return {};
    const auto later = std::ranges::lower_bound(lacking, first);
    const CarriedMarkup& next = carried[later == lacking.end() ? lacking.first() : *later];
    const QString before = spaceBeside(site, characterBefore(site.text, replaced.begin));
    const Index begin = replaced.begin + before.size();
    return Rewrite{{{replaced, before + next.text + spaceBeside(site, characterAt(site.text, replaced.end))}},
                   {begin + next.words.begin, begin + next.words.end}};
}

} // namespace diglot
