#pragma once

#include "text/range.h"

#include <QHash>
#include <QMap>
#include <QStringList>

#include <vector>

namespace diglot {

/// Finds any number of words in one pass over a text, in any case. It is the automaton of Aho and Corasick.
class WordSearch {
public:
    /// An empty word is never found.
    explicit WordSearch(const QStringList& words);

    /// For the number of each word that the text has, every place where it begins, in order. Those may
    /// overlap.
    QMap<Index, QList<Index>> startsIn(QStringView text) const;

private:
    /// The beginning of one or more words.
    struct State {
        int parent = 0;
        int size = 0;
        /// The longest other state that this one ends with, and the longest such that is a whole word.
        int fallback = 0;
        int shorterWord = 0;
        char16_t lastUnit = 0;
        bool isWord = false;
        bool hasBranches = false;
    };

    /// 0, the empty state, if there is none.
    int childOf(int state, char16_t unit) const;
    int advanced(int state, char16_t unit) const;

    std::vector<State> states_{1};
    /// Most states have one child, which is the next state. These are the others.
    QHash<std::pair<int, char16_t>, int> branches_;
    QHash<int, QList<Index>> wordsAt_;
};

} // namespace diglot
