#pragma once

#include "drafting/page_work.h"

namespace diglot {

/// Where the writer is on a page.
struct Caret {
    DocumentId document;
    Range selection;
    /// What the other side shows.
    DocumentId beside;
};

/// A place where a translator has something to do.
struct Stop {
    DocumentId document;
    /// Text that is there to be typed over, or else just a place. A block that is absent stops at its source.
    Range selection;
    /// Nothing for a mark such as that of a description which neither language has.
    std::optional<PendingBlock> block;
};

/// The block of `work` that the caret is in, in either language, or null.
const PendingBlock* pendingAt(const PageWork& work, const QList<AlignedPart>& parts, const Caret& caret);
Stop stopOf(const PendingBlock& block, const QList<AlignedPart>& parts);
/// In the order of the page. A language that has no file yet is one stop.
QList<Stop> stopsOf(const PageReading& page, const QList<AlignedPart>& parts, const PageWork& work);
/// The first that lies ahead of the caret. That of the caret's own block does until the caret has reached it.
std::optional<Stop> stopAfter(const QList<Stop>& stops, const QList<AlignedPart>& parts, const Caret& caret);

} // namespace diglot
