#include "assist/editing/title_editing.h"

#include "markup/structure.h"
#include "markup/syntax/headings.h"
#include "text/characters.h"
#include "text/line_index.h"
#include "text/tr.h"

namespace diglot {
namespace {

constexpr int deepestInMarkdown = 6;

std::optional<Heading> adornedTitleAt(const TextSite& site) {
    const Range line = lineAt(site.text, site.selection.begin);
    if (!site.isMarkup() || site.isMarkdown() || !line.contains(site.selection) ||
        !mayBeInTitle(site.text, line.begin))
        return {};
    const NodePath path =
        site.parsed().pathAt(line.begin + leadingSpace(line.of(site.text)).size(), {Kind::Title});
    if (path.isEmpty() || path[path.size() - 2]->kind != Kind::Section)
        return {};
    // An underline that is too short is the writer's to mend.
    const Heading heading = Heading::of(site.text, *path[path.size() - 2]);
    return heading.under.size() < heading.width(site.text) ? std::nullopt : std::optional(heading);
}

// The heading whose section holds `offset`, and those of the sections in that one.
QList<Heading> sectionAt(const ParsedDocument& document, const QList<Heading>& headings, Index offset) {
    const Index lineEnd = lineAt(document.text, offset).end;
    const auto own = std::find_if(headings.rbegin(), headings.rend(), [&](const Heading& each) {
        return each.whole.begin <= lineEnd &&
               offset <= lineAt(document.text, each.scope->place.range.end).end;
    });
    if (own == headings.rend())
        return {};
    QList<Heading> section{*own};
    for (auto next = own.base(); next != headings.end(); ++next) {
        if (next->scope == own->scope && next->level <= own->level)
            break;
        if (next->scope == own->scope)
            section.append(*next);
    }
    return section;
}

} // namespace

bool isInAdornedTitle(const TextSite& site) {
    return adornedTitleAt(site).has_value();
}

QList<Edit> adornmentsAfterTyping(const TextSite& before, const QString& typed) {
    const auto heading = adornedTitleAt(before);
    const Range line = lineAt(before.text, before.selection.begin);
    const Index growth = typed.size() - before.text.size();
    if (!heading || line.begin > typed.size() ||
        lineAt(typed, line.begin) != Range{line.begin, line.end + growth})
        return {};
    const Index width = heading->width(before.text) - displayWidth(line.of(before.text)) +
                        displayWidth(lineAt(typed, line.begin).of(typed));
    QList<Edit> edits = heading->fittedTo(before.text, width);
    for (Edit& edit : edits)
        edit = edit.shifted(edit.range.begin > line.end ? growth : 0);
    return edits;
}

MaybeRewrite shiftedSection(const TextSite& site, bool deeper) {
    if (!site.isMarkup())
        return {};
    const ParsedDocument& document = site.parsed();
    const QList<Heading> headings = headingsOf(document);
    const QList<Heading> section = sectionAt(document, headings, site.selection.begin);
    if (section.isEmpty())
        return {};
    const int step = deeper ? 1 : -1;
    Rewrite rewrite;
    QSet<Index> moved;
    for (const Heading& heading : section) {
        const int level = heading.level + step;
        if (level < 1)
            return Failure{site.id.spelling(), Tr::tr("This section is at the top level already.")};
        if (heading.style.isEmpty() && level > deepestInMarkdown)
            return Failure{site.id.spelling(), Tr::tr("Markdown has only six levels of headings.")};
        const QString style =
            heading.style.isEmpty() ? QString() : styleOfLevel(headings, heading.scope, level);
        rewrite.edits += heading.respelled(site.text, level, style);
        moved.insert(heading.section->children.first().place.range.begin);
    }
    const Index cursor = site.selection.begin <= section.first().whole.end ? section.first().whole.begin
                                                                           : site.selection.begin;
    rewrite.selection.begin = rewrite.selection.end = cursor + growthBefore(cursor, rewrite.edits);
    const Structure old = structureOf(document.tree);
    Structure expected = old;
    for (Element& element : expected) {
        if (element.level > 0 && element.place.document == 0 && moved.contains(element.place.range.begin))
            element.level += step;
    }
    const ParsedDocument after = document.edited(rewrite.edits);
    const Result<> verdict = requireStructure(document, expected, after);
    if (verdict || !deeper || section.first().style.isEmpty())
        return verified(rewrite, verdict);
    // reST counts levels by the order in which styles appear, so none can be left out. The new styles do no
    // harm where no later title has the old ones, and make room for a title above.
    rewrite.remark =
        Tr::tr("In reST a section can only go under another. Add a title of its old level above it.");
    if (requireStructure(document, old, after))
        return rewrite;
    const auto previous = std::find_if(headings.rbegin(), headings.rend(), [&](const Heading& each) {
        return each.scope == section.first().scope && each.whole.begin < section.first().whole.begin;
    });
    const bool isFirst = previous == headings.rend() || previous->level < section.first().level;
    return isFirst ? Failure{site.id.spelling(), rewrite.remark} : verdict.failure();
}

} // namespace diglot
