#include "bilingual/block_changes.h"

#include "bilingual/block_content.h"
#include "text/line_diff.h"
#include "text/word_diff.h"

namespace diglot {
namespace {

class AncestorFinder {
public:
    AncestorFinder(const Outline& before, const Outline& after)
        : ancestors(after.size()), before_(before), after_(after), isTaken_(before.size()) {
        QHash<QStringView, Index> numbers;
        numbers.reserve(before.size());
        // Each key is a line that holds its number. The first line keeps a document with no block from
        // counting as one.
        const auto linesOf = [&numbers](const Outline& outline) {
            QString lines = u"-"_s;
            for (const BlockOutline& block : outline) {
                Index& number = numbers[block.key];
                number = number == 0 ? numbers.size() : number;
                lines.append(u'\n').append(QString::number(number));
            }
            return lines;
        };
        QList<Hunk> hunks = diffLines(linesOf(before), linesOf(after));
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
        ancestors[now] = {old, before_[old].key == after_[now].key};
        isTaken_[old] = true;
    }

    void findMoved() {
        QMultiHash<QString, Index> free;
        for (Index old = before_.size() - 1; old >= 0; --old) {
            if (!isTaken_[old])
                free.insert(before_[old].key, old);
        }
        for (Index now = 0; now < after_.size(); ++now) {
            if (ancestors[now].block < 0 && free.contains(after_[now].key))
                take(free.take(after_[now].key), now);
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
            oldWords.append(WordBag(before_[old].wording));
        QList<std::tuple<double, Index, Index>> pairs;
        for (Index at = 0; at < come.size(); ++at) {
            const WordBag words(after_[come[at]].wording);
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

    const Outline& before_;
    const Outline& after_;
    QList<bool> isTaken_;
};

QList<Ancestor> themselves(Index count) {
    QList<Ancestor> ancestors;
    for (Index block = 0; block < count; ++block)
        ancestors.append({block, true});
    return ancestors;
}

} // namespace

Outline outlineOf(const Blocks& blocks) {
    Outline outline;
    outline.reserve(blocks.size());
    for (const Block& block : blocks) {
        const QString wording = wordingOf(block);
        outline.append({block.type, block.entry, wording, contentKey(block, wording)});
    }
    return outline;
}

QList<Ancestor> ancestorsOf(const Blocks& before, const Blocks& after) {
    return before.isSharedWith(after) ? themselves(after.size())
                                      : ancestorsOf(outlineOf(before), outlineOf(after));
}

QList<Ancestor> ancestorsOf(const Outline& before, const Outline& after) {
    return std::ranges::equal(before, after, {}, &BlockOutline::key, &BlockOutline::key)
               ? themselves(after.size())
               : AncestorFinder(before, after).ancestors;
}

} // namespace diglot
