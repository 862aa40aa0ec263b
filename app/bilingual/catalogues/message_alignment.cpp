#include "bilingual/catalogues/message_alignment.h"

#include "containers/catalogues/translation.h"

namespace diglot {
namespace {

// A link joins the two blocks of one type that start at the same character of the original.
void linkByOrigin(AlignedPart& part, const QList<Index>& origins) {
    const Language target = *part.translated;
    const Language source = otherLanguage(target);
    QMap<Index, Index> starts;
    for (Index number = 0; number < part.blocks[source].size(); ++number) {
        if (const Block& block = part.blocks[source][number]; block.isOwn())
            starts.insert(block.node.place.range.begin, number);
    }
    for (const Language language : bothLanguages)
        part.linkNumbers[language].fill(-1, part.blocks[language].size());
    for (Index number = 0; number < origins.size(); ++number) {
        const auto after = std::as_const(starts).upperBound(origins[number]);
        const Index found = after == starts.cbegin() ? -1 : *std::prev(after);
        if (found < 0 || part.linkNumbers[source][found] >= 0 ||
            !part.blocks[source][found].range.touches(origins[number]) ||
            part.blocks[source][found].isProse() != part.blocks[target][number].isProse())
            continue;
        part.linkNumbers[source][found] = part.linkNumbers[target][number] = part.links.size();
        Link& link = part.links.emplace_back();
        link[source] = {found, found + 1};
        link[target] = {number, number + 1};
    }
}

} // namespace

QList<AlignedPart> partsOfTranslation(const Project& project, const PageReading& page) {
    const Language source = page.page.keyLanguage();
    const Language target = otherLanguage(source);
    const Reading& translated = page.files[target];
    const auto translation = page.translations.value(translated.id);
    if (!translation || !page.files[source])
        return {};
    const OriginalPage& original = *translation->original;
    QMap<int, std::pair<Blocks, QList<Index>>> byDocument{{0, {}}};
    for (const Block& block : translated.blocks) {
        const Place origin = original.originOf(translation->originalOffsetOf(block.node.place.range.begin));
        // What Diglot has laid out anew, such as a drawn table, has no place in the original.
        auto& [blocks, origins] = byDocument[std::max(origin.document, 0)];
        blocks.append(block);
        origins.append(origin.document < 0 ? -1 : origin.range.begin);
    }
    QList<AlignedPart> parts;
    for (const auto& [number, found] : byDocument.asKeyValueRange()) {
        const DocumentId id = original.tree.documents[number];
        const Reading reading = number == 0
                                    ? page.files[source]
                                    : Reading::of(project, id, original.sources.value(number), source);
        AlignedPart& part = parts.emplace_back();
        part.translated = target;
        part.translation = translation;
        std::tie(part.documents[source], part.texts[source], part.blocks[source]) =
            std::tie(id, reading.text, reading.blocks);
        std::tie(part.documents[target], part.texts[target], part.blocks[target]) =
            std::tie(translated.id, translated.text, found.first);
        linkByOrigin(part, found.second);
    }
    return parts;
}

Staleness stalenessOfTranslation(const QList<AlignedPart>& parts) {
    const Translation& translation = *parts.first().translation;
    const Language target = *parts.first().translated;
    QMap<Index, std::pair<Index, Index>> blocks;
    for (Index part = 0; part < parts.size(); ++part) {
        for (Index block = 0; block < parts[part].blocks[target].size(); ++block)
            blocks.insert(parts[part].blocks[target][block].range.begin, {part, block});
    }
    Staleness staleness{true, true};
    for (Index number = 0; number < translation.passages.size() && !blocks.isEmpty(); ++number) {
        const Passage& passage = translation.passages[number];
        if (passage.state != Passage::Fuzzy)
            continue;
        const auto after = std::as_const(blocks).upperBound(passage.range.begin);
        const auto [part, block] = after == blocks.cbegin() ? *after : *std::prev(after);
        const Link* link = parts[part].linkOf(target, block);
        Lag lag{part,
                target,
                link ? *link : Link(),
                passage.earlier,
                translation.original->messages[number].id,
                -1,
                passage.range};
        lag.blocks[target] = {block, block + 1};
        staleness.lags.append(lag);
    }
    return staleness;
}

} // namespace diglot
