#pragma once

#include "bilingual/alignment.h"
#include "bilingual/page_reading.h"

namespace diglot {

/// Two texts that should say the same: the page's two files, or an entry and its docstring.
struct AlignedPart {
    /// The link that a block is in, or null.
    const Link* linkOf(Language language, Index block) const;
    /// Whether the other language should have this block, and does not.
    bool lacksCounterpart(Language language, Index block) const;
    /// The text of a run of blocks. It is empty for blocks from an included file.
    Range rangeOf(Language language, Range run) const;
    /// Where the counterpart of a block is, or else the place after that of the nearest block above.
    Range counterpartOf(Language language, Index block) const;

    QString entry; ///< Empty for the two files.
    PerLanguage<DocumentId> documents;
    PerLanguage<QString> texts;
    PerLanguage<Blocks> blocks;
    QList<Link> links;
    /// For each block, the number of its link or -1.
    PerLanguage<QList<Index>> linkNumbers;
    /// The roles that this project's Chinese pages leave to the docstring.
    QStringList englishOnlyRoles;
    /// For a page of a catalogue, its language and its messages. Such a part is in step by construction.
    std::optional<Language> translated;
    std::shared_ptr<const Translation> translation;
};

QList<AlignedPart> alignPage(const Project& project, const PageReading& page);

struct BlockAt {
    const AlignedPart* part = nullptr;
    Language language = Language::Chinese;
    Index block = -1;

    explicit operator bool() const { return part != nullptr; }
};
/// The block of `document` that begins last at or before `offset`, among the parts that also show `other`.
BlockAt blockAt(const QList<AlignedPart>& parts, const DocumentId& document, Index offset,
                const DocumentId& other = {});

} // namespace diglot
