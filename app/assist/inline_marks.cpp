#include "assist/inline_marks.h"

#include "text/characters.h"

namespace diglot {
namespace {

Range trimmedSelection(const TextSite& site) {
    Range range = site.selection;
    while (!range.isEmpty() && site.text[range.begin].isSpace())
        ++range.begin;
    while (!range.isEmpty() && site.text[range.end - 1].isSpace())
        --range.end;
    return range;
}

// reST sees a mark only at the edge of a word, and Markdown does not if punctuation is just inside it.
QString spaceBetween(const TextSite& site, char32_t outside, char32_t inside, QChar::Category facingAway) {
    const bool isNeeded = site.isMarkdown() ? QChar::isLetterOrNumber(outside) && QChar::isPunct(inside)
                                            : QChar::isLetterOrNumber(outside) || QChar::isSymbol(outside) ||
                                                  QChar::category(outside) == facingAway;
    return isNeeded ? u" "_s : QString();
}

} // namespace

MaybeRewrite toggledMark(const TextSite& site, InlineMark mark) {
    if (!site.isMarkup())
        return {};
    const Range range = trimmedSelection(site);
    const QString words = range.of(site.text).toString();
    const bool isLink = mark == InlineMark::Link;
    const QString address = u"https://"_s;
    const QString open =
        std::array{"**", "*", site.isMarkdown() ? "`" : "``", site.isMarkdown() ? "[" : "`"}[size_t(mark)];
    const QString close = !isLink ? open : site.isMarkdown() ? "](" + address + u')' : " <" + address + ">`_";
    const QStringView before = QStringView(site.text).first(range.begin);
    if (!isLink && before.endsWith(open) && !before.endsWith(open + open.front()) &&
        QStringView(site.text).sliced(range.end).startsWith(close)) {
        const Index begin = range.begin - open.size();
        return Rewrite{{{begin, range.end + close.size()}, words}, {begin, begin + words.size()}};
    }
    const QString lead = spaceBetween(site, characterBefore(site.text, range.begin), characterAt(words, 0),
                                      QChar::Punctuation_Close) +
                         open;
    const QString tail = close + spaceBetween(site, characterAt(site.text, range.end),
                                              characterBefore(words, words.size()), QChar::Punctuation_Open);
    const Index begin = range.begin + lead.size();
    const Index target = begin + words.size() + close.indexOf(address);
    return Rewrite{{range, lead + words + tail},
                   isLink && !words.isEmpty() ? Range{target, target + address.size()}
                                              : Range{begin, begin + words.size()}};
}

} // namespace diglot
