#include "checks/prose/term_search.h"

#include "text/search/word_search.h"

#include <mutex>

namespace diglot {
namespace {

// Empty if the term is only part of a word there.
Range wholeWordsAt(const QString& term, QStringView text, Index at, Plurals plurals) {
    const auto isLatin = [](QStringView within, Index offset) {
        return offset >= 0 && offset < within.size() && within[offset].unicode() < 128 &&
               (within[offset].isLetterOrNumber() || within[offset] == u'_');
    };
    Index end = at + term.size();
    if (plurals == Plurals::Included)
        end += text.sliced(end).startsWith(u"es") ? 2 : text.sliced(end).startsWith(u's') ? 1 : 0;
    return (isLatin(term, 0) && isLatin(text, at - 1)) ||
                   (isLatin(term, term.size() - 1) && isLatin(text, end))
               ? Range()
               : Range{at, end};
}

QStringList spellingsOf(const Term& term, Spellings kind) {
    switch (kind) {
    case Spellings::English:
        return {term.english};
    case Spellings::Names:
        return term.isName() ? QStringList{term.english} : QStringList();
    case Spellings::Chinese:
        return term.chinese;
    case Spellings::Banned:
        return term.banned;
    case Spellings::Translations:
        return (term.chinese + term.banned).replaceInStrings(u" "_s, QString());
    }
    return {};
}

/// All of a glossary's spellings of one kind.
struct SpellingIndex {
    SpellingIndex(const Glossary& glossary, Spellings kind) : terms(glossary.terms) {
        QSet<QString> banned;
        for (const Term& term : terms) {
            for (const QString& spelling : spellingsOf(term, kind)) {
                if (banned.contains(spelling))
                    continue;
                if (kind == Spellings::Banned)
                    banned.insert(spelling);
                spellings.append(spelling);
                owners.append(&term);
                longest = std::max(longest, spelling.size());
            }
        }
        search = WordSearch(spellings);
    }

    /// Shared with the glossary, which is known by that.
    const QList<Term> terms;
    QStringList spellings;
    QList<const Term*> owners;
    Index longest = 0;
    WordSearch search{QStringList()};
};

// Every page of a project has the same glossary, so the index of the last one is kept.
std::shared_ptr<const SpellingIndex> indexOf(const Glossary& glossary, Spellings kind) {
    static std::mutex mutex;
    static QHash<Spellings, std::shared_ptr<const SpellingIndex>> last;
    const std::lock_guard lock(mutex);
    std::shared_ptr<const SpellingIndex>& index = last[kind];
    if (!index || !index->terms.isSharedWith(glossary.terms))
        index = std::make_shared<const SpellingIndex>(glossary, kind);
    return index;
}

} // namespace

QList<Range> occurrencesOf(const QString& term, QStringView text, Plurals plurals) {
    QList<Range> found;
    for (Index at = 0; !term.isEmpty() && (at = text.indexOf(term, at, Qt::CaseInsensitive)) >= 0;
         at += term.size()) {
        if (const Range words = wholeWordsAt(term, text, at, plurals); !words.isEmpty())
            found.append(words);
    }
    return found;
}

QList<Range> TermSighting::occurrencesIn(QStringView text, Plurals plurals) const {
    QList<Range> found;
    Index from = 0;
    for (const Index at : starts) {
        if (at < from || !text.sliced(at).startsWith(spelling, Qt::CaseInsensitive))
            continue;
        from = at + spelling.size();
        if (const Range words = wholeWordsAt(spelling, text, at, plurals); !words.isEmpty())
            found.append(words);
    }
    return found;
}

QList<TermSighting> termsIn(const Glossary& glossary, Spellings spellings, QStringView text) {
    if (glossary.terms.isEmpty())
        return {};
    const auto index = indexOf(glossary, spellings);
    QList<TermSighting> sightings;
    for (const auto& [number, starts] : index->search.startsIn(text).asKeyValueRange())
        sightings.append({index->owners[number], index->spellings[number], starts});
    return sightings;
}

bool liesInAllowedTerm(const Glossary& glossary, const QString& text, Range range) {
    return !glossary.terms.isEmpty() &&
           std::ranges::any_of(std::array{Spellings::Chinese, Spellings::English}, [&](Spellings kind) {
               const Index longest = indexOf(glossary, kind)->longest;
               const Range around{std::max<Index>(range.end - longest, 0), range.begin + longest};
               return longest >= range.size() &&
                      std::ranges::any_of(
                          termsIn(glossary, kind, around.of(text)), [&](const TermSighting& each) {
                              const Index at = each.spelling.indexOf(range.of(text));
                              return at >= 0 && at <= range.begin &&
                                     QStringView(text).sliced(range.begin - at).startsWith(each.spelling);
                          });
           });
}

} // namespace diglot
