#pragma once

#include "bilingual/aligned_page.h"
#include "bilingual/past_texts.h"

namespace diglot {

/// A place where one language has not followed a change in the other.
struct Lag {
    Index part = 0;
    Language behind = Language::Chinese;
    /// The blocks on each side. One side has none where a block was added or removed.
    Link blocks;
    /// The leading language's words when the two last matched, and now.
    QString before, after;
    /// The number in the history of the commit that made the change. -1 if it is not committed.
    Index commit = -1;
    /// For a fuzzy message of a catalogue, its translation's place. `before` is then empty if it is not
    /// known.
    std::optional<Range> fuzzy;
};

/// Why a block is thought to be behind: the commit, its date, and the words that went and came.
QString reasonFor(const Lag& lag, const Project& project);

struct Staleness {
    static Staleness of(const Project& project, const QList<AlignedPart>& parts, const PastTexts& past);

    /// Whether there was an earlier version of both languages to go by.
    bool isKnown = false;
    /// Whether that was an approval or a mark, and not just the history.
    bool isRecorded = false;
    QList<Lag> lags;
};

} // namespace diglot
