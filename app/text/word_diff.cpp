#include "text/word_diff.h"

#include "text/characters.h"
#include "text/line_diff.h"

#include <QHash>

namespace diglot {
namespace {

QList<Range> wordRanges(QStringView text) {
    const auto joins = [](QChar each) {
        return (each.isLetterOrNumber() && !isWide(each.unicode())) || each == u'_';
    };
    QList<Range> words;
    for (Index at = 0; at < text.size(); ++at) {
        if (at > 0 && (text[at].isLowSurrogate() || (joins(text[at]) && joins(text[at - 1]))) &&
            !words.isEmpty())
            words.last().end = at + 1;
        else if (!text[at].isSpace())
            words.append({at, at + 1});
    }
    return words;
}

} // namespace

QStringList wordsOf(QStringView text) {
    QStringList words;
    for (const Range& word : wordRanges(text))
        words.append(word.of(text).toString());
    return words;
}

QList<DiffPiece> diffWords(const QString& before, const QString& after) {
    const QList<Range> old = wordRanges(before);
    const QList<Range> now = wordRanges(after);
    QList<DiffPiece> pieces;
    const auto add = [&pieces](DiffPiece::Side side, QStringView text) {
        if (!text.isEmpty())
            pieces.append({side, text.toString()});
    };
    const auto spanOf = [](const QList<Range>& words, Range numbers, Index size) {
        const Index begin = numbers.begin < words.size() ? words[numbers.begin].begin : size;
        return Range{begin, numbers.isEmpty() ? begin : words[numbers.end - 1].end};
    };
    Index shown = 0;
    // The empty first line keeps a text with no words from counting as one word.
    for (const Hunk& hunk : diffLines((QStringList{QString()} + wordsOf(before)).join(u'\n'),
                                      (QStringList{QString()} + wordsOf(after)).join(u'\n'))) {
        const Range added = spanOf(now, {hunk.after.begin - 1, hunk.after.end - 1}, after.size());
        add(DiffPiece::Both, Range{shown, added.begin}.of(after));
        Range removed = spanOf(old, {hunk.before.begin - 1, hunk.before.end - 1}, before.size());
        // With nothing in its place, a word takes along the space that parted it from the next.
        if (added.isEmpty() && !removed.isEmpty() && removed.end < before.size() &&
            before[removed.end] == u' ')
            ++removed.end;
        add(DiffPiece::Removed, removed.of(before));
        add(DiffPiece::Added, added.of(after));
        shown = added.end;
    }
    add(DiffPiece::Both, QStringView(after).mid(shown));
    return pieces;
}

double likeness(const QStringList& first, const QStringList& second) {
    QHash<QStringView, int> counts;
    for (const QString& word : first)
        ++counts[word];
    Index shared = 0;
    for (const QString& word : second) {
        if (const auto count = counts.find(word); count != counts.end() && (*count)-- > 0)
            ++shared;
    }
    return shared == 0 ? 0 : 2.0 * double(shared) / double(first.size() + second.size());
}

WordBag::WordBag(QStringView text) {
    for (const Range& word : wordRanges(text))
        hashes_.push_back(qHash(word.of(text)));
    std::ranges::sort(hashes_);
}

double WordBag::likenessTo(const WordBag& other) const {
    Index shared = 0;
    for (size_t ours = 0, theirs = 0; ours < hashes_.size() && theirs < other.hashes_.size();) {
        const size_t first = hashes_[ours], second = other.hashes_[theirs];
        shared += Index(first == second);
        ours += size_t(first <= second);
        theirs += size_t(second <= first);
    }
    return shared == 0 ? 0 : 2.0 * double(shared) / double(hashes_.size() + other.hashes_.size());
}

} // namespace diglot
