#include "checks/prose/term_search.h"

namespace diglot {

QList<Range> occurrencesOf(const QString& term, QStringView text, Plurals plurals) {
    const auto isLatin = [](QStringView within, Index at) {
        return at >= 0 && at < within.size() && within[at].unicode() < 128 &&
               (within[at].isLetterOrNumber() || within[at] == u'_');
    };
    QList<Range> found;
    for (Index at = 0; !term.isEmpty() && (at = text.indexOf(term, at, Qt::CaseInsensitive)) >= 0;
         at += term.size()) {
        Index end = at + term.size();
        if (plurals == Plurals::Included)
            end += text.sliced(end).startsWith(u"es") ? 2 : text.sliced(end).startsWith(u's') ? 1 : 0;
        if (!(isLatin(term, 0) && isLatin(text, at - 1)) &&
            !(isLatin(term, term.size() - 1) && isLatin(text, end)))
            found.append({at, end});
    }
    return found;
}

QList<const Term*> termsLongestFirst(const Glossary& glossary) {
    QList<const Term*> terms;
    for (const Term& term : glossary.terms)
        terms.append(&term);
    std::ranges::stable_sort(terms, std::greater(), [](const Term* term) { return term->english.size(); });
    return terms;
}

bool liesInAllowedTerm(const Glossary& glossary, const QString& text, Range range) {
    return std::ranges::any_of(glossary.terms, [&](const Term& term) {
        return std::ranges::any_of(term.chinese + QStringList{term.english}, [&](const QString& allowed) {
            const Index at = allowed.indexOf(range.of(text));
            return at >= 0 && at <= range.begin &&
                   QStringView(text).sliced(range.begin - at).startsWith(allowed);
        });
    });
}

} // namespace diglot
