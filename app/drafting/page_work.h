#pragma once

#include "bilingual/staleness.h"

namespace diglot {

/// A block that waits for a translator. In a catalogue it is a message.
struct PendingBlock {
    enum State : quint8 { Missing, Behind, Drafted };

    State state = Missing;
    /// The language that is to be written.
    Language language = Language::Chinese;
    /// Empty if the page has no file in that language yet.
    DocumentId document;
    /// What stands there now. If nothing does, it is empty and at the place where the block belongs.
    Range range;
    /// Its counterpart. Both are empty if it has none, as when the counterpart was removed.
    DocumentId sourceDocument;
    Range sourceRange;
    /// What the counterpart said when the two last matched, if the block is behind and that is known.
    QString before;
    /// The size of the counterpart. A Chinese character counts as a word.
    Index words = 0;
    /// False for code and the like, for a draft, and for a block whose counterpart was removed.
    bool isDraftable = false;

    /// Its numbers among the page's aligned parts and their blocks, or -1.
    Index part = -1;
    Link blocks;
    /// Its number among a catalogue's passages, or -1.
    Index passage = -1;
    /// The same for as long as neither side of the block is edited.
    QString key;
};

/// What is left to translate on one page.
struct PageWork {
    /// `project` has its history, if what is behind is to be known from git.
    static PageWork of(const Project& project, const Page& page);
    /// The same for one who has examined the page already.
    static PageWork of(const Project& project, const PageReading& page, const QList<AlignedPart>& parts,
                       const Staleness& staleness);

    Index wordsIn(PendingBlock::State state) const;

    /// In the order of the page.
    QList<PendingBlock> blocks;
    /// Of all the page's prose, finished or not, counted as the blocks count theirs.
    Index words = 0;
};

/// A quick hash of all that a page's work depends on.
size_t workInputsOf(const Project& project, const Page& page);

} // namespace diglot
