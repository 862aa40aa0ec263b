#pragma once

#include "bilingual/alignment.h"
#include "project/project.h"

#include <mutex>

namespace diglot {

struct AlignedPart;

/// Prose with its translation: that of a project's pages, and what has been imported.
class TranslationMemory {
public:
    struct Pair {
        /// Its page, or the file that it was imported from.
        QString page;
        /// As it is written, with its markup and without the indentation.
        PerLanguage<QString> text;
        /// Empty for one that was imported.
        PerLanguage<DocumentId> documents;
        PerLanguage<Index> offsets;
    };
    struct Match {
        Pair pair;
        /// It is 1 only for the very same text, however that is wrapped.
        double likeness = 0;
    };

    /// Of all pages, whether they are in step or not.
    static TranslationMemory of(const Project& project, const Progress& progress = {});

    void add(const Pair& pair);
    /// Adds a link of a page, if it is prose that has been translated.
    void add(const QString& page, const AlignedPart& part, const Link& link);
    void add(const TranslationMemory& more);

    /// Each once.
    QList<Pair> pairs() const;
    /// The few different translations of text that is most like `text`, the best first. `present` is the
    /// translation that the writer has already.
    QList<Match> find(Language language, const QString& text, const QString& present,
                      const std::function<bool(const Pair&)>& isLeftOut = {}) const;
    /// The translation of just this text. Nothing if there is none, or if the memory has several.
    std::optional<Pair> findExactly(Language language, const QString& text) const;

private:
    struct Kept {
        Pair pair;
        PerLanguage<QStringList> words;
        PerLanguage<size_t> hashes;
    };

    /// For a word and how often it has come before in a text, the pairs that have it so often.
    struct WordIndex {
        std::once_flag made;
        QHash<std::pair<QString, int>, std::vector<int>> pairs;
        std::vector<int> sizes;
    };

    const WordIndex& wordIndexOf(Language language) const;

    QList<Kept> kept_;
    /// Made by the first search, and shared by copies until one of them grows.
    std::shared_ptr<PerLanguage<WordIndex>> indexes_ = std::make_shared<PerLanguage<WordIndex>>();
};

/// The part of a run of blocks that a translator writes: for a parameter, its description.
Range wordingRange(const AlignedPart& part, Language language, Range run);
/// Its text, without the margin of its later lines.
QString wordingText(const AlignedPart& part, Language language, Range run);

} // namespace diglot
