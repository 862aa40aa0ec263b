#pragma once

#include "bilingual/page_reading.h"
#include "text/changes.h"

namespace diglot {

/// What the writer did to a few blocks, without their indentation.
struct BlockChange {
    /// The change at `cursor` between two texts of a document. Added lines take the block before them along,
    /// which tells where they go. Nothing if the lines there are as they were.
    static std::optional<BlockChange> at(const Reading& before, const QString& after, Index cursor);

    DocumentId id;
    Language language = Language::English;
    Index blocks = 1;
    QString before, after;
};

/// Another place that reads as the changed one did, and the same change made there.
struct SimilarChange {
    DocumentId id;
    QString text;
    /// From 0 to 1, where 1 differs only in white space.
    double likeness = 0;
    Edit edit;
};

/// In all pages and docstrings of that language, the likest first. A place that differs in the very words
/// that were changed is left out.
QList<SimilarChange> similarChanges(const Project& project, const BlockChange& change,
                                    const Progress& progress = {});

} // namespace diglot
