#pragma once

#include "assist/rewrite.h"
#include "drafting/pieces.h"
#include "workspace/translating/stops.h"

namespace diglot {

/// A literal, link or formula of the source, which a translation takes over.
struct CarriedMarkup {
    /// In the markup of the translation.
    QString text;
    /// The words of a link, which are to be translated. Else empty, at the end.
    Range words;
};

/// The block that is being translated, with its source.
struct BlockInHand {
    /// One that waits for a translator is in hand from either side. Any other is to be written on the
    /// caret's.
    static std::optional<BlockInHand> at(const PageReading& page, const QList<AlignedPart>& parts,
                                         const PageWork& work, const Caret& caret);

    /// The same in a later text of its document. Nothing unless only its own words were edited. Half a
    /// translation may not align with its source, so this is how it stays in hand.
    std::optional<BlockInHand> following(const QString& later) const;
    QString present() const { return range.of(text).toString(); }

    /// Puts other words in its place. `site` has its `text`.
    MaybeRewrite rewordedAs(const TextSite& site, const QString& words) const;
    /// Types the first of `carried` that it lacks. Right after that, it types the next one instead.
    MaybeRewrite withNextCarried(const TextSite& site) const;

    /// The language that is to be written, and where.
    Language language = Language::Chinese;
    DocumentId document;
    QString text;
    Range range;
    /// It has no place in `text` yet.
    bool isAbsent = false;
    bool isProse = true;

    DocumentId sourceDocument;
    Index sourceOffset = 0;
    QString source;
    QList<CarriedMarkup> carried;
    std::optional<PendingBlock> pending;
};

} // namespace diglot
