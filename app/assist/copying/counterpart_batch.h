#pragma once

#include "assist/copying/counterpart_insertion.h"

namespace diglot {

/// Copies many blocks with one reading of the page, as `insertedCounterpart` would copy each with a new one.
/// A block whose copy depends on how an earlier one is read has to wait for the next batch.
class CounterpartBatch {
public:
    CounterpartBatch(const Project& project, const PageReading& page) : project_(project), page_(page) {}

    enum class Outcome : bool { Waits, Added };
    /// The blocks of a part must come in their order, one language after the other.
    Result<Outcome> add(const BlockAt& lone);

    struct Copy {
        DocumentId document;
        Insertion insertion;
    };
    /// In the order in which they were added.
    const QList<Copy>& copies() const { return copies_; }
    /// Fails unless they are all read as they are meant.
    Result<Changes> changes() const;

private:
    /// How far the copying in one part has come.
    struct Progress {
        Language language;
        Index block = -1;
        /// The number of that block's copy, or -1 if it waits.
        Index copy = -1;
        std::optional<int> levelShift;
        bool headingsWait = false;
    };

    bool fitsAmongOthers(const DocumentId& document, const Insertion& insertion,
                         const Insertion* before) const;
    void append(const DocumentId& document, Insertion insertion, Insertion* before);

    const Project& project_;
    const PageReading& page_;
    HeadingLists headings_;
    QHash<const AlignedPart*, Progress> progress_;
    QList<Copy> copies_;
    /// For each document, the ends of the edited ranges by their beginnings.
    QHash<DocumentId, std::map<Index, Index>> edited_;
    /// The lists and tables that grow, and whether they can take more.
    QHash<std::pair<DocumentId, Index>, bool> grown_;
};

} // namespace diglot
