#include "containers/catalogues/similar_messages.h"

#include "text/characters.h"

namespace diglot {
namespace {

// Each run of three characters, once and sorted. A Chinese character says as much as two letters.
QList<quint64> gramsOf(const QString& id) {
    const QString text = u' ' + id.toLower().simplified() + u' ';
    QList<quint64> grams;
    for (Index at = 0; at + 2 < text.size(); ++at) {
        const bool isShort = isHan(text[at + 1].unicode());
        grams.append(quint64(text[at].unicode()) << 32 | quint64(text[at + 1].unicode()) << 16 |
                     (isShort ? 0 : text[at + 2].unicode()));
    }
    std::ranges::sort(grams);
    grams.erase(std::ranges::unique(grams).begin(), grams.end());
    return grams;
}

double likenessOf(const QList<quint64>& first, const QList<quint64>& second) {
    QList<quint64> shared;
    std::ranges::set_intersection(first, second, std::back_inserter(shared));
    return 2.0 * double(shared.size()) / double(first.size() + second.size());
}

} // namespace

void SimilarMessages::add(const QString& id, Index number) {
    for (const quint64 gram : std::as_const(known_.emplace_back(Known{gramsOf(id), number}).grams))
        holders_[gram].append(known_.size() - 1);
}

Index SimilarMessages::closestTo(const QString& id) const {
    constexpr double leastLikeness = 0.55;
    // Its rarest grams nominate the few that are compared in full.
    constexpr Index mostVotes = 2000;
    constexpr Index mostCompared = 8;
    const QList<quint64> grams = known_.isEmpty() ? QList<quint64>() : gramsOf(id);
    QList<const QList<Index>*> lists;
    for (const quint64 gram : grams) {
        if (const auto found = holders_.constFind(gram); found != holders_.cend())
            lists.append(&*found);
    }
    std::ranges::stable_sort(lists, {}, [](const QList<Index>* list) { return list->size(); });
    QHash<Index, Index> votes;
    Index cast = 0;
    for (const QList<Index>* list : std::as_const(lists)) {
        for (Index at = 0; at < list->size() && cast < mostVotes; ++at, ++cast)
            ++votes[list->at(at)];
    }
    QList<std::pair<double, Index>> nominees;
    for (const auto& [known, count] : votes.asKeyValueRange())
        nominees.append({-double(count) / double(grams.size() + known_[known].grams.size()), known});
    std::ranges::sort(nominees);
    Index best = -1;
    double greatest = leastLikeness;
    for (const auto& [share, known] : nominees.first(std::min(nominees.size(), mostCompared))) {
        if (const double likeness = likenessOf(grams, known_[known].grams); likeness > greatest) {
            greatest = likeness;
            best = known_[known].number;
        }
    }
    return best;
}

} // namespace diglot
