#pragma once

#include "bilingual/block_changes.h"
#include "bilingual/past_texts.h"

namespace diglot {

/// The earlier versions of one document, each read when it is first asked for. What a long version has that
/// the next one lacks is kept between runs, so that an edit or a commit costs the reading of one version.
class PastDocument {
public:
    /// `versions` has the oldest first. `presentBlocks` may be left empty, and must be if entries are asked
    /// for.
    PastDocument(const Project& project, DocumentId id, Language language, QList<PastText> versions,
                 QString presentText, Blocks presentBlocks);

    /// Of one entry of a Chinese page, or else of the whole document.
    Outline outlineAt(Index time, const QString& entry);
    Blocks blocksAt(Index time, const QString& entry);

private:
    struct Version {
        QStringList entries;
        Outline outline;
    };

    Index numberAt(Index time) const;
    const Reading& readingOf(Index number);
    Version versionBefore(Index number, const Version& later);
    std::optional<Index> numberOfEntry(const QStringList& entries, const QString& entry) const;

    const Project& project_;
    const DocumentId id_;
    const Language language_;
    const QList<PastText> texts_;
    const QString presentText_;
    const Blocks presentBlocks_;
    std::map<Index, Reading> readings_;
    /// As many as have been asked for, the newest first.
    QList<Version> versions_;
};

} // namespace diglot
