#pragma once

#include "assist/copying/edit_shifts.h"
#include "bilingual/drafts/draft_marks.h"
#include "drafting/changed_project.h"
#include "drafting/guard/guard.h"
#include "drafting/page_work.h"

namespace diglot {

class CounterpartBatch;
class ForeignPieces;

/// A slot, and the pending block that it is for.
struct Opening {
    Slot slot;
    /// Its number in the page's work.
    Index pending = 0;
    /// The number of the slot's block in its document.
    Index block = -1;
    /// False for a copy that has only names and code, and so only needs its mark taken off.
    bool hasWords = true;
};

/// A page that is made ready for drafts, in memory. What a language lacks is copied there first, so that
/// every draft only replaces words, and the structure is never a model's.
class PreparedPage {
public:
    /// Starts the page's missing file, if it has one.
    static Result<PreparedPage> of(const Project& project, const Page& page);

    /// Makes the places for these blocks of `work`. Code and a heading that are missing with them are copied
    /// along.
    QList<Opening> open(const QSet<Index>& chosen);
    /// The file and the line of a block of `work`, with a cause.
    Failure failureAt(Index pending, const QString& cause) const;
    /// How many blocks with the same key come before it.
    Index occurrenceOf(Index pending) const { return occurrences_[pending]; }

    ChangedProject changed;
    /// With the file that it was given.
    Page page;
    /// As it is now, with the copies.
    PageReading reading;
    /// As they were before any copy.
    PageReading first;
    QList<AlignedPart> firstParts;
    PageWork work;
    /// Why some chosen blocks have no place.
    QList<Failure> failures;
    /// The blocks of `work` that have been copied.
    QSet<Index> copied;

private:
    PreparedPage(const Project& project, Page started) : changed(project), page(std::move(started)) {}

    void read();
    void locate(const Project& unchanged);
    QList<Index> withCompanions(const QSet<Index>& chosen) const;
    void copyAll(QList<Index> waiting);
    QList<Index> gather(CounterpartBatch& batch, QList<Index>& waiting, Index most);
    Result<> apply(const CounterpartBatch& batch, const QList<Index>& pendings);
    void noteCovered(Index pending, Range covered);
    Index offsetNow(const DocumentId& document, Index offset, Index sinceStep = 0) const;
    Index blockNow(const DocumentId& document, Range range) const;
    Result<QList<Opening>> openingsInPlace(Index pending);
    QList<Opening> openingsOfCopies();
    const std::shared_ptr<const Reading>& shared(const DocumentId& document);

    /// One edit of the copy that was made for a block of `work`.
    struct Written {
        Index pending;
        DocumentId document;
        /// As it was after its step.
        Range range;
        Index step;
        bool replacedNothing;
    };
    /// The numbers of a page's own blocks, by their documents and beginnings.
    using BlockNumbers = QHash<std::pair<DocumentId, Index>, Index>;

    QList<Failure> places_;
    QList<AlignedPart> parts_;
    QList<Index> occurrences_;
    /// Each step makes a batch of copies.
    QList<QMap<DocumentId, EditShifts>> steps_;
    QList<Written> written_;
    BlockNumbers numbers_, firstNumbers_;
    /// The absent blocks of `work`, by their sources and where they end there.
    std::multimap<std::pair<DocumentId, Index>, Index> absent_;
    QHash<DocumentId, std::shared_ptr<const Reading>> shared_;
    QHash<DocumentId, std::shared_ptr<const ForeignPieces>> foreign_;
};

} // namespace diglot
