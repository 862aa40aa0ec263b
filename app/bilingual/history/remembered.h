#pragma once

#include "bilingual/block_changes.h"
#include "bilingual/translation_state.h"

namespace diglot {

// What a page's history says takes long to work out, so it is kept between runs.

/// The outline of one version of a document, by that of the next.
struct OutlineDelta {
    QStringList entries;
    /// For each block, its number in the next version, or -1 for one of `others`.
    QList<Index> twins;
    Outline others;
};
OutlineDelta rememberedDelta(const Project& project, const DocumentId& id, const QString& text,
                             const Outline& later, const std::function<OutlineDelta()>& work);
QList<Link> rememberedLinks(const Project& project, const AlignedPart& part,
                            const std::function<QList<Link>()>& work);
Staleness rememberedStaleness(const Project& project, const PageReading& page,
                              const QList<AlignedPart>& parts, const std::optional<Baseline>& baseline);
/// For a page that has not been read. `work` reads it with `library`.
TranslationState rememberedState(const Project& project, python::Library& library, const Page& page,
                                 const std::optional<Baseline>& baseline,
                                 const std::function<TranslationState()>& work);

} // namespace diglot
