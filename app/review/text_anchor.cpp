#include "review/text_anchor.h"

#include "text/word_diff.h"

#include <algorithm>

namespace diglot {
namespace {

constexpr Index contextSize = 48;

/// A text without its white space, and the way back.
struct Squeezed {
    explicit Squeezed(const QString& whole) {
        for (Index at = 0; at < whole.size(); ++at) {
            if (!whole[at].isSpace()) {
                text += whole[at];
                offsets.append(at);
            }
        }
    }

    Range inWhole(Range range) const { return {offsets[range.begin], offsets[range.end - 1] + 1}; }

    QString text;
    QList<Index> offsets;
};

Index sharedEnd(QStringView first, QStringView second) {
    return std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first - first.rbegin();
}

Index sharedStart(QStringView first, QStringView second) {
    return std::ranges::mismatch(first, second).in1 - first.begin();
}

} // namespace

TextAnchor TextAnchor::of(Language language, const QString& textName, const QString& text, Range range) {
    const auto whole = [&text](Index at) {
        return at < text.size() && text[at].isLowSurrogate() ? at + 1 : at;
    };
    const QString quote = range.of(text).toString();
    return {language,
            textName,
            quote,
            Range{whole(std::max<Index>(range.begin - contextSize, 0)), range.begin}.of(text).toString(),
            Range{range.end, whole(std::min(range.end + contextSize, text.size()))}.of(text).toString(),
            Squeezed(text).text.count(Squeezed(quote).text) == 1};
}

std::optional<TextAnchor::Place> TextAnchor::findIn(const QString& whole) const {
    constexpr Index enoughContext = 8;
    constexpr Index mostCandidates = 10'000;
    const Squeezed squeezed(whole);
    const QStringView text = squeezed.text;
    const QString wanted = Squeezed(quote).text;
    const QString lead = Squeezed(before).text;
    const QString tail = Squeezed(after).text;
    std::optional<Range> best;
    Index bestContext = -1;
    for (Index at = 0, tried = 0;
         !wanted.isEmpty() && (at = text.indexOf(wanted, at)) >= 0 && tried < mostCandidates; ++at, ++tried) {
        if (const Index context =
                sharedEnd(lead, text.first(at)) + sharedStart(tail, text.sliced(at + wanted.size()));
            context > bestContext) {
            best = Range{at, at + wanted.size()};
            bestContext = context;
        }
    }
    if (best && (bestContext >= std::min(enoughContext, lead.size() + tail.size()) ||
                 (wasUnique && wanted.size() >= enoughContext / 2)))
        return Place{squeezed.inWhole(*best)};
    // Otherwise it is what now stands between its neighbours, if that is still much the same.
    const QString left = lead.right(enoughContext);
    const QString right = tail.left(enoughContext);
    for (Index at = 0, tried = 0; (at = text.indexOf(left, at)) >= 0 && tried < (left.isEmpty() ? 1 : 100);
         ++at, ++tried) {
        const Index begin = at + left.size();
        const Range between{begin,
                            right.isEmpty()
                                ? text.size()
                                : text.left(begin + 2 * wanted.size() + contextSize).indexOf(right, begin)};
        if (!between.isEmpty() &&
            likeness(wordsOf(quote), wordsOf(squeezed.inWhole(between).of(whole))) >= 0.5)
            return Place{squeezed.inWhole(between), false};
    }
    return {};
}

} // namespace diglot
