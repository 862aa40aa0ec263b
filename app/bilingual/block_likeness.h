#pragma once

#include "bilingual/blocks.h"

#include <map>

namespace diglot {

/// Judges whether Chinese and English blocks say the same, without knowing either language: by their kind,
/// their length, and the names, code, formulas, links and numbers that both have.
class BlockLikeness {
public:
    /// Below this score nothing is linked, and from `certain` on, order does not matter.
    static constexpr double impossible = -100;
    static constexpr double certain = 1.35;
    /// What each further block of a run costs.
    static constexpr double mergePenalty = 0.22;

    explicit BlockLikeness(const PerLanguage<Blocks>& blocks);

    /// For runs of blocks, by their numbers. Above 0 means that they are more likely linked than not.
    double score(Range chinese, Range english) const;
    /// Pairs of blocks that alone share some token.
    QList<std::pair<Index, Index>> anchors() const;

private:
    struct Profile {
        std::vector<int> tokens; ///< Sorted, and only those that both documents have.
        double length = 0;
    };
    struct Token {
        PerLanguage<int> count;
        PerLanguage<Index> block;
        bool isWord = false;
        double weight = 0;
    };

    const Profile& profileOf(Language language, Range run) const;
    double tokenScore(const Profile& chinese, const Profile& english) const;

    const PerLanguage<Blocks>& blocks_;
    PerLanguage<std::vector<Profile>> profiles_;
    /// Of runs of several blocks, by their ends. Each is scored against every block of the other language.
    mutable PerLanguage<std::map<std::pair<Index, Index>, Profile>> joined_;
    std::vector<Token> tokens_;
};

} // namespace diglot
