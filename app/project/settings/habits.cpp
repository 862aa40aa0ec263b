#include "project/settings/habits.h"

#include <algorithm>
#include <numeric>

namespace diglot {

void Habits::add(const Habits& more) {
    for (const auto& [habit, ways] : more.votes.asKeyValueRange()) {
        for (const auto& [way, count] : ways.asKeyValueRange())
            votes[habit][way] += count;
    }
}

QString Habits::commonest(const QString& habit) const {
    const QMap<QString, int> ways = votes.value(habit);
    return declared.value(habit, ways.isEmpty() ? assumed.value(habit)
                                                : std::max_element(ways.begin(), ways.end()).key());
}

QString Habits::settled(const QString& habit) const {
    constexpr int enoughVotes = 10;
    constexpr double clearShare = 0.75;
    if (declared.contains(habit))
        return declared[habit];
    const QMap<QString, int> ways = votes.value(habit);
    const int total = std::accumulate(ways.begin(), ways.end(), 0);
    if (total < enoughVotes)
        return assumed.value(habit);
    const auto most = std::max_element(ways.begin(), ways.end());
    return *most >= clearShare * total ? most.key() : QString();
}

} // namespace diglot
