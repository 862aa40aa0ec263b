#pragma once

#include "bilingual/drafts/draft_marks.h"
#include "bilingual/staleness.h"

namespace diglot {

/// A Chinese character counts as a word.
Index countWords(const QString& text);
/// See `PendingBlock::key`.
QString blockKeyOf(Language language, const QString& source, const QString& present);
/// The block that says the same as this one, if that is just one. Otherwise null.
const Block* soleCounterpart(const BlockAt& block);
/// The numbers of the blocks of one document that are drafts.
QSet<Index> draftedBlocks(const QList<MarkedDraft>& drafts, const DocumentId& document);
/// Since the page's last approval, or else by git's history.
Staleness stalenessOf(const Project& project, const PageReading& page, const QList<AlignedPart>& parts);

/// Finds the blocks of a page's documents among its aligned parts.
class AlignedBlocks {
public:
    explicit AlignedBlocks(const QList<AlignedPart>& parts);

    /// By where it begins. It is false for a block that is in no part.
    BlockAt at(const DocumentId& document, Index begin) const { return blocks_.value({document, begin}); }

private:
    QHash<std::pair<DocumentId, Index>, BlockAt> blocks_;
};

} // namespace diglot
