#include "project/cache/facts_cache.h"

#include "project/cache/packed_settings.h"
#include "project/sites/sites.h"
#include "storage/cache/file_uses.h"

namespace diglot {

DIGLOT_PACKS(Condition, text, isOfTags)
DIGLOT_PACKS(Data, type, text, tag, key, range, keyRange, items)
DIGLOT_PACKS(Entry, name, signature, range, isHeading, docstring)
DIGLOT_PACKS(Failure, path, cause, line)
DIGLOT_PACKS(FileStamp, changed, size)
DIGLOT_PACKS(Landmark, type, depth, title, name, labels, isPattern, isHidden, conditions)
DIGLOT_PACKS(Referent, type, name, anchor, title, isExplicit, conditions)

// All but the tree.
template <typename Facts>
    requires std::same_as<std::remove_const_t<Facts>, PageFacts>
auto membersOf(Facts& facts) {
    auto& [stamp, failure, title, frontMatter, anchors, language, hasProse, hasChinese, isUnfinished,
           textHash, entries, autodocNames, isStub, wholeModules, summarized, includes, isOrphan, generated,
           referents, landmarks, unknownNames, slips, tags, signs, kept] = facts;
    return std::tie(stamp, failure, title, frontMatter, anchors, language, hasProse, hasChinese, isUnfinished,
                    textHash, entries, autodocNames, isStub, wholeModules, summarized, includes, isOrphan,
                    generated, referents, landmarks, unknownNames, slips, tags, signs);
}

FactsCache::FactsCache(const ProjectFiles& files, const Sites& sites)
    : files_(files), sites_(sites), results_(files.root(), "pages") {
    for (const auto& site : sites.configured)
        settings_.insert(site.get(), digestOf(packed(site->folder, site->generator, site->markup)));
}

PageFacts FactsCache::read(const QString& path) {
    FileUses uses;
    const QByteArray inputs = packed(settings_.value(&sites_.of(path)), sites_.docsRootOf(path));
    PageFacts facts = results_.remembered(files_, path, inputs, [&] {
        PageFacts fresh = PageFacts::read(files_, path, sites_);
        // Its words are in the language of the interface, and its cause may pass.
        if (fresh.failure)
            FileUses::noteUnrepeatable();
        return fresh;
    });
    facts.kept.reset();
    // A file may have been written again with the same content.
    facts.stamp = uses.stamps.value(path);
    for (auto [included, stamp] : facts.includes.asKeyValueRange())
        stamp = uses.stamps.value(included);
    return facts;
}

} // namespace diglot
