#pragma once

#include "project/project.h"

namespace diglot {

/// The aligned prose of a whole project.
class TranslationMemory {
public:
    struct Pair {
        QString page;
        /// As it is written, with its markup and without the indentation.
        PerLanguage<QString> text;
    };
    struct Match {
        Pair pair;
        double likeness = 0;
    };

    static TranslationMemory of(const Project& project, const Progress& progress = {});

    /// The few different translations of text that is most like `text`, the best first. `present` is the
    /// translation that the writer has already.
    QList<Match> find(Language language, const QString& text, const QString& present) const;

private:
    QList<Pair> pairs_;
    PerLanguage<QList<QStringList>> words_;
};

struct AlignedPart;
/// The part of a run of blocks that a translator writes: for a parameter, its description.
Range wordingRange(const AlignedPart& part, Language language, Range run);

} // namespace diglot
