#include "bilingual/block_changes.h"

#include "bilingual/block_content.h"
#include "text/line_diff.h"
#include "text/word_diff.h"

namespace diglot {
namespace {

class AncestorFinder {
public:
    AncestorFinder(const KeyedBlocks& before, const KeyedBlocks& after)
        : ancestors(after.blocks.size()), before_(before.blocks), after_(after.blocks), oldKeys_(before.keys),
          newKeys_(after.keys), isTaken_(before_.size()) {
        // The first line keeps a document with no block from counting as one.
        QList<Hunk> hunks =
            diffLines((QStringList{"-"} + oldKeys_).join(u'\n'), (QStringList{"-"} + newKeys_).join(u'\n'));
        for (Hunk& hunk : hunks)
            hunk = {{hunk.before.begin - 1, hunk.before.end - 1}, {hunk.after.begin - 1, hunk.after.end - 1}};
        Index old = 0;
        Index now = 0;
        for (const Hunk& hunk :
             hunks + QList<Hunk>{{{before_.size(), before_.size()}, {after_.size(), after_.size()}}}) {
            for (; now < hunk.after.begin; ++now)
                take(old++, now);
            old = hunk.before.end;
            now = hunk.after.end;
        }
        findMoved();
        for (const Hunk& hunk : std::as_const(hunks))
            findEdited(hunk);
    }

    QList<Ancestor> ancestors;

private:
    void take(Index old, Index now) {
        ancestors[now] = {old, oldKeys_[old] == newKeys_[now]};
        isTaken_[old] = true;
    }

    void findMoved() {
        QMultiHash<QString, Index> free;
        for (Index old = before_.size() - 1; old >= 0; --old) {
            if (!isTaken_[old])
                free.insert(oldKeys_[old], old);
        }
        for (Index now = 0; now < after_.size(); ++now) {
            if (ancestors[now].block < 0 && free.contains(newKeys_[now]))
                take(free.take(newKeys_[now]), now);
        }
    }

    void findEdited(const Hunk& hunk) {
        constexpr double leastLikeness = 0.35;
        constexpr Index maxCandidates = 40;
        QList<Index> gone, come;
        for (Index old = hunk.before.begin; old < hunk.before.end; ++old)
            gone.insert(gone.size(), isTaken_[old] ? 0 : 1, old);
        for (Index now = hunk.after.begin; now < hunk.after.end; ++now)
            come.insert(come.size(), ancestors[now].block < 0 ? 1 : 0, now);
        // Blocks that replace as many of their kind were rewritten, however little they kept.
        if (std::ranges::equal(
                gone, come, {}, [this](Index old) { return before_[old].type; },
                [this](Index now) { return after_[now].type; })) {
            for (Index at = 0; at < gone.size(); ++at)
                take(gone[at], come[at]);
            return;
        }
        if (gone.isEmpty() || come.isEmpty())
            return;
        QList<WordBag> oldWords;
        for (const Index old : std::as_const(gone))
            oldWords.append(WordBag(wordingOf(before_[old])));
        QList<std::tuple<double, Index, Index>> pairs;
        for (Index at = 0; at < come.size(); ++at) {
            const WordBag words(wordingOf(after_[come[at]]));
            const Index middle = at * gone.size() / come.size();
            for (Index other = std::max<Index>(middle - maxCandidates, 0);
                 other < std::min(middle + maxCandidates, gone.size()); ++other)
                pairs.emplace_back(oldWords[other].likenessTo(words), gone[other], come[at]);
        }
        std::ranges::sort(pairs, std::greater());
        for (const auto& [alike, old, now] : std::as_const(pairs)) {
            if (alike >= leastLikeness && !isTaken_[old] && ancestors[now].block < 0)
                take(old, now);
        }
    }

    const Blocks& before_;
    const Blocks& after_;
    const QStringList oldKeys_, newKeys_;
    QList<bool> isTaken_;
};

QList<Ancestor> themselves(Index count) {
    QList<Ancestor> ancestors;
    for (Index block = 0; block < count; ++block)
        ancestors.append({block, true});
    return ancestors;
}

} // namespace

QList<Ancestor> ancestorsOf(const Blocks& before, const Blocks& after) {
    return before.isSharedWith(after) ? themselves(after.size())
                                      : ancestorsOf(KeyedBlocks::of(before), KeyedBlocks::of(after));
}

KeyedBlocks KeyedBlocks::of(const Blocks& blocks) {
    KeyedBlocks keyed{blocks};
    std::ranges::transform(blocks, std::back_inserter(keyed.keys), contentKey);
    return keyed;
}

QList<Ancestor> ancestorsOf(const KeyedBlocks& before, const KeyedBlocks& after) {
    return before.keys == after.keys ? themselves(after.keys.size())
                                     : AncestorFinder(before, after).ancestors;
}

} // namespace diglot
