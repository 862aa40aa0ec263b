#include "bilingual/history/added_blocks.h"

#include "bilingual/block_changes.h"
#include "bilingual/block_likeness.h"
#include "bilingual/history/remembered.h"
#include "containers/containers.h"
#include "storage/git_history.h"

namespace diglot {
namespace {

bool isOneToOne(const Link& link) {
    return link.chinese.size() == 1 && link.english.size() == 1;
}

bool hasLoneProse(const AlignedPart& part) {
    for (const Language language : bothLanguages) {
        for (Index number = 0; number < part.blocks[language].size(); ++number) {
            if (part.blocks[language][number].isProse() && part.lacksCounterpart(language, number))
                return true;
        }
    }
    return false;
}

/// Both files as they were when the one that has rested longer was last committed.
struct EarlierPair {
    static std::optional<EarlierPair> of(const Project& project, const AlignedPart& part) {
        const GitHistory& history = *project.history;
        Index commit = 0;
        for (const Language language : bothLanguages)
            commit = std::max(commit, history.versionsOf(part.documents[language].path).value(0).commit);
        PerLanguage<Blocks> blocks;
        EarlierPair pair;
        bool hasAdded = false;
        for (const Language language : bothLanguages) {
            const DocumentId& id = part.documents[language];
            const QList<FileVersion> versions = history.versionsOf(id.path);
            const auto version = std::ranges::lower_bound(versions, commit, {}, &FileVersion::commit);
            const auto text = version == versions.end() ? Result<QString>(Failure())
                                                        : containedText(id, history.textOf(*version));
            if (!text)
                return {};
            blocks[language] = *text == part.texts[language]
                                   ? part.blocks[language]
                                   : Reading::of(project, id, *text, language).blocks;
            pair.ancestors[language] = ancestorsOf(blocks[language], part.blocks[language]);
            hasAdded = hasAdded || std::ranges::find(pair.ancestors[language], -1, &Ancestor::block) !=
                                       pair.ancestors[language].end();
        }
        if (!hasAdded)
            return {};
        for (const Link& link : align(blocks)) {
            if (isOneToOne(link))
                pair.partners.insert({link.chinese.begin, link.english.begin});
        }
        return pair;
    }

    bool isAdded(Language language, Index block) const { return ancestors[language][block].block < 0; }
    bool had(const Link& link) const {
        return partners.contains(
            {ancestors.chinese[link.chinese.begin].block, ancestors.english[link.english.begin].block});
    }

    PerLanguage<QList<Ancestor>> ancestors;
    QSet<std::pair<Index, Index>> partners;
};

// From a lone block on, each takes back the counterpart that it had, until an added block is left over.
QMap<Index, Link> shiftedLinks(const AlignedPart& part, const EarlierPair& earlier, Language language,
                               Index lone, Index step) {
    constexpr Index farthest = 20;
    const auto isInReach = [&](Index at) { return std::abs(at - lone) <= farthest; };
    QMap<Index, Link> shifted;
    Index seeking = lone;
    for (Index at = lone + step; isInReach(at); at += step) {
        const Link* link = part.linkOf(language, at);
        if (!link || !isOneToOne(*link))
            continue;
        Link mended = *link;
        mended[language] = {seeking, seeking + 1};
        if (!earlier.had(mended))
            continue;
        shifted.insert(part.linkNumbers[language][at], mended);
        if (earlier.isAdded(language, at))
            return shifted;
        seeking = at;
    }
    return {};
}

QList<Link> mendedLinks(const Project& project, const AlignedPart& part) {
    const auto earlier = EarlierPair::of(project, part);
    if (!earlier)
        return part.links;
    const BlockLikeness likeness(part.blocks);
    QList<Link> links = part.links;
    const auto isDoubtful = [&](Index number) {
        return likeness.score(part.links[number].chinese, part.links[number].english) <
               BlockLikeness::certain;
    };
    for (const Language language : bothLanguages) {
        for (Index lone = 0; lone < part.blocks[language].size(); ++lone) {
            if (part.linkOf(language, lone) || earlier->isAdded(language, lone))
                continue;
            // A block had one counterpart, so at most one direction finds it.
            QMap<Index, Link> shifted = shiftedLinks(part, *earlier, language, lone, 1);
            if (shifted.isEmpty())
                shifted = shiftedLinks(part, *earlier, language, lone, -1);
            if (!std::ranges::all_of(shifted.keys(), isDoubtful))
                continue;
            for (const auto& [number, link] : shifted.asKeyValueRange())
                links[number] = link;
        }
    }
    std::ranges::sort(links, {}, [](const Link& link) { return link.chinese.begin; });
    return links;
}

} // namespace

QList<Link> linksWithoutAddedBlocks(const Project& project, const AlignedPart& part) {
    if (!project.history || project.history->commits().isEmpty() || !hasLoneProse(part))
        return part.links;
    return rememberedLinks(project, part, [&] { return mendedLinks(project, part); });
}

} // namespace diglot
