#include "review/text_anchor.h"

#include "review/anchor_search.h"
#include "text/search/word_search.h"
#include "text/word_diff.h"

#include <algorithm>
#include <span>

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

QString withoutSpace(QString text) {
    return text.removeIf([](QChar each) { return each.isSpace(); });
}

/// An anchor without its white space. It is given the places at which its parts begin, in any case.
struct Sought {
    static constexpr Index enoughContext = 8;

    explicit Sought(const TextAnchor& anchor)
        : anchor(anchor), wanted(withoutSpace(anchor.quote)), lead(withoutSpace(anchor.before)),
          tail(withoutSpace(anchor.after)), left(lead.right(enoughContext)) {}

    std::optional<Range> unchangedIn(QStringView text, const QList<Index>& wholeStarts) const {
        const QString whole = lead + wanted + tail;
        const auto at = std::ranges::find_if(wholeStarts,
                                             [&](Index each) { return text.sliced(each).startsWith(whole); });
        return wanted.isEmpty() || at == wholeStarts.end()
                   ? std::nullopt
                   : std::optional(Range{*at + lead.size(), *at + lead.size() + wanted.size()});
    }

    std::optional<Range> quoteIn(QStringView text, const QList<Index>& starts) const {
        constexpr Index mostCandidates = 10'000;
        std::optional<Range> best;
        Index bestContext = -1;
        for (const Index at : std::span(starts).first(std::min(starts.size(), mostCandidates))) {
            if (const Index context =
                    sharedEnd(lead, text.first(at)) + sharedStart(tail, text.sliced(at + wanted.size()));
                context > bestContext && text.sliced(at).startsWith(wanted)) {
                best = Range{at, at + wanted.size()};
                bestContext = context;
            }
        }
        const bool isSure = bestContext >= std::min(enoughContext, lead.size() + tail.size()) ||
                            (anchor.wasUnique && wanted.size() >= enoughContext / 2);
        return isSure ? best : std::nullopt;
    }

    // What now stands between its neighbours, if that is still much the same.
    std::optional<Range> rewordedIn(const Squeezed& squeezed, const QString& whole,
                                    const QList<Index>& leftStarts) const {
        constexpr Index mostCandidates = 100;
        const QStringView text = squeezed.text;
        const QString right = tail.left(enoughContext);
        Index tried = 0;
        for (const Index at : left.isEmpty() ? QList<Index>{0} : leftStarts) {
            if (!text.sliced(at).startsWith(left))
                continue;
            const Index begin = at + left.size();
            const Range between{
                begin, right.isEmpty()
                           ? text.size()
                           : text.left(begin + 2 * wanted.size() + contextSize).indexOf(right, begin)};
            if (!between.isEmpty() &&
                likeness(wordsOf(anchor.quote), wordsOf(squeezed.inWhole(between).of(whole))) >= 0.5)
                return between;
            if (++tried == mostCandidates)
                break;
        }
        return {};
    }

    const TextAnchor& anchor;
    const QString wanted, lead, tail, left;
};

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
            withoutSpace(text).count(withoutSpace(quote)) == 1};
}

std::optional<TextAnchor::Place> TextAnchor::findIn(const QString& whole) const {
    return placesOf({*this}, whole).first();
}

QList<std::optional<TextAnchor::Place>> placesOf(const QList<TextAnchor>& anchors, const QString& whole) {
    if (anchors.isEmpty())
        return {};
    const Squeezed squeezed(whole);
    const std::vector<Sought> all(anchors.begin(), anchors.end());
    QList<std::optional<TextAnchor::Place>> places(anchors.size());
    // Each way is tried for those that the ways before did not find.
    const auto look = [&](const auto& wordOf, const auto& find, bool isIntact) {
        QStringList words;
        for (Index number = 0; number < anchors.size(); ++number)
            words.append(places[number] ? QString() : wordOf(all[number]));
        const auto starts = WordSearch(words).startsIn(squeezed.text);
        for (Index number = 0; number < anchors.size(); ++number) {
            if (const auto range = places[number] ? std::nullopt : find(all[number], starts.value(number)))
                places[number] = {squeezed.inWhole(*range), isIntact};
        }
    };
    look([](const Sought& each) { return QString(each.lead + each.wanted + each.tail); },
         [&](const Sought& each, const QList<Index>& starts) {
             return each.unchangedIn(squeezed.text, starts);
         },
         true);
    look([](const Sought& each) { return each.wanted; },
         [&](const Sought& each, const QList<Index>& starts) { return each.quoteIn(squeezed.text, starts); },
         true);
    look([](const Sought& each) { return each.left; },
         [&](const Sought& each, const QList<Index>& starts) {
             return each.rewordedIn(squeezed, whole, starts);
         },
         false);
    return places;
}

} // namespace diglot
