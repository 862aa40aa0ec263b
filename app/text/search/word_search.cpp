#include "text/search/word_search.h"

namespace diglot {
namespace {

// Both cases of a letter outside the first plane have the same first half.
char16_t foldedAt(QStringView text, Index at) {
    const QChar unit = text[at];
    return unit.isLowSurrogate() && at > 0 && text[at - 1].isHighSurrogate()
               ? QChar::lowSurrogate(QChar::toCaseFolded(QChar::surrogateToUcs4(text[at - 1], unit)))
               : unit.toCaseFolded().unicode();
}

} // namespace

WordSearch::WordSearch(const QStringList& words) {
    std::vector<std::vector<int>> statesBySize;
    for (Index number = 0; number < words.size(); ++number) {
        int state = 0;
        for (Index at = 0; at < words[number].size(); ++at) {
            const char16_t unit = foldedAt(words[number], at);
            if (const int child = childOf(state, unit)) {
                state = child;
                continue;
            }
            const int added = int(states_.size());
            if (added != state + 1) {
                branches_.insert({state, unit}, added);
                states_[state].hasBranches = true;
            }
            states_.push_back({.parent = state, .size = int(at + 1), .lastUnit = unit});
            statesBySize.resize(std::max<size_t>(statesBySize.size(), at + 1));
            statesBySize[at].push_back(state = added);
        }
        if (state != 0) {
            states_[state].isWord = true;
            wordsAt_[state].append(number);
        }
    }
    for (const std::vector<int>& ofOneSize : statesBySize) {
        for (const int number : ofOneSize) {
            State& state = states_[number];
            state.fallback = state.parent == 0 ? 0 : advanced(states_[state.parent].fallback, state.lastUnit);
            const State& fallback = states_[state.fallback];
            state.shorterWord = fallback.isWord ? state.fallback : fallback.shorterWord;
        }
    }
}

int WordSearch::childOf(int state, char16_t unit) const {
    if (const size_t next = state + 1;
        next < states_.size() && states_[next].parent == state && states_[next].lastUnit == unit)
        return int(next);
    return states_[state].hasBranches ? branches_.value({state, unit}) : 0;
}

int WordSearch::advanced(int state, char16_t unit) const {
    int child = childOf(state, unit);
    while (child == 0 && state != 0)
        child = childOf(state = states_[state].fallback, unit);
    return child;
}

QMap<Index, QList<Index>> WordSearch::startsIn(QStringView text) const {
    QHash<int, QList<Index>> byState;
    int state = 0;
    for (Index at = 0; at < text.size() && !wordsAt_.isEmpty(); ++at) {
        state = advanced(state, foldedAt(text, at));
        for (int word = states_[state].isWord ? state : states_[state].shorterWord; word != 0;
             word = states_[word].shorterWord)
            byState[word].append(at + 1 - states_[word].size);
    }
    QMap<Index, QList<Index>> starts;
    for (const auto& [word, places] : byState.asKeyValueRange()) {
        for (const Index number : wordsAt_[word])
            starts.insert(number, places);
    }
    return starts;
}

} // namespace diglot
