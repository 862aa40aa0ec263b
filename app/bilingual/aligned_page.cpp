#include "bilingual/aligned_page.h"

#include "bilingual/block_content.h"
#include "bilingual/catalogues/message_alignment.h"
#include "bilingual/history/added_blocks.h"

namespace diglot {
namespace {

AlignedPart withLinks(AlignedPart part, const QList<Link>& links) {
    part.links = links;
    for (const Language language : bothLanguages) {
        part.linkNumbers[language].fill(-1, part.blocks[language].size());
        for (Index number = 0; number < part.links.size(); ++number)
            std::fill_n(part.linkNumbers[language].begin() + part.links[number][language].begin,
                        part.links[number][language].size(), number);
    }
    return part;
}

AlignedPart aligned(const AlignedPart& part) {
    return withLinks(part, align(part.blocks));
}

} // namespace

const Link* AlignedPart::linkOf(Language language, Index block) const {
    const Index number = linkNumbers[language].value(block, -1);
    return number < 0 ? nullptr : &links[number];
}

bool AlignedPart::lacksCounterpart(Language language, Index number) const {
    const Block& block = blocks[language][number];
    // Constructs that only one format has, and an empty docstring, which is a lack of another kind.
    const bool isOfOneFormat =
        block.type == Block::Signature || block.type == Block::Html ||
        block.node.kind == Kind::CopiedExample ||
        (!entry.isEmpty() && (block.type == Block::Heading || block.role == u"methods"));
    // A translator spells out the one word that the generator puts above a note with no title.
    const auto namesItsNote = [&] {
        constexpr Index longestWord = 10, longestChineseWord = 4;
        const QString title = block.node.plainText();
        return title.size() <= (countHan(title) > 0 ? longestChineseWord : longestWord) &&
               linkOf(language, number + 1);
    };
    if (block.node.kind == Kind::Title && !block.admonition.isEmpty() && namesItsNote())
        return false;
    return !translation && !linkOf(language, number) && !isOfOneFormat && block.isOwn() &&
           !englishOnlyRoles.contains(block.role) && !blocks.english.isEmpty();
}

Range AlignedPart::rangeOf(Language language, Range run) const {
    const Blocks& all = blocks[language];
    if (run.isEmpty() || !all[run.begin].isOwn() || !all[run.end - 1].isOwn())
        return {};
    return {all[run.begin].range.begin, std::max(all[run.begin].range.end, all[run.end - 1].range.end)};
}

Range AlignedPart::counterpartOf(Language language, Index block) const {
    const Language other = otherLanguage(language);
    for (Index above = block; above >= 0; --above) {
        if (const Link* link = linkOf(language, above)) {
            const Range range = rangeOf(other, (*link)[other]);
            return above == block ? range : Range{range.end, range.end};
        }
    }
    const Index start = rangeOf(other, {0, std::min<Index>(blocks[other].size(), 1)}).begin;
    return {start, start};
}

QList<AlignedPart> alignPage(const Project& project, const PageReading& page) {
    if (page.page.kind == Page::Catalogue)
        return partsOfTranslation(project, page);
    QList<AlignedPart> parts;
    const auto& [chinese, english] = page.files;
    if (chinese && english && page.page.kind != Page::ApiEntries) {
        const AlignedPart part = aligned(
            {{}, {chinese.id, english.id}, {chinese.text, english.text}, {chinese.blocks, english.blocks}});
        parts.append(withLinks(part, linksWithoutAddedBlocks(project, part)));
    }
    if (std::ranges::none_of(page.entries, [](const EntryReading& entry) { return bool(entry.docstring); }))
        return parts;
    QStringList englishOnly = project.settings.dialect.sections.keys();
    englishOnly.removeIf([&project](const QString& role) {
        return project.settings.habits.settled("section-" + role) != u"absent";
    });
    for (const EntryReading& entry : page.entries) {
        if (!entry.described.chinese || !entry.docstring)
            continue;
        AlignedPart part{entry.entry.name,
                         {chinese.id, entry.docstring.id},
                         {chinese.text, entry.docstring.text},
                         {entry.described.chinese.blocks, entry.docstring.blocks}};
        part.englishOnlyRoles = englishOnly;
        // The constructor's docstring may hold the list that the class's lacks.
        if (entry.described.english.document != entry.docstring.id)
            part.englishOnlyRoles << "parameters" << "keywords";
        parts.append(aligned(part));
    }
    return parts;
}

BlockAt blockAt(const QList<AlignedPart>& parts, const DocumentId& document, Index offset,
                const DocumentId& other) {
    BlockAt nearest;
    Index nearestBegin = -1;
    for (const AlignedPart& part : parts) {
        for (const Language language : bothLanguages) {
            if (part.documents[language] != document ||
                (!other.isEmpty() && part.documents[otherLanguage(language)] != other))
                continue;
            for (Index number = 0; number < part.blocks[language].size(); ++number) {
                const Block& block = part.blocks[language][number];
                const Index begin = QStringView(part.texts[language])
                                        .left(block.isOwn() ? block.range.begin : 0)
                                        .lastIndexOf(u'\n') +
                                    1;
                if (block.isOwn() && begin <= offset && begin > nearestBegin) {
                    nearest = {&part, language, number};
                    nearestBegin = begin;
                }
            }
        }
    }
    return nearest;
}

} // namespace diglot
