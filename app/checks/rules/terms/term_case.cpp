#include "checks/prose/term_search.h"

namespace diglot::rules {
namespace {

void checkTermCase(Check& check) {
    for (const Prose& prose : check.setup.glossary.terms.isEmpty() ? QList<Prose>() : check.prose()) {
        const QStringView text = prose.text();
        for (const TermSighting& sighting : termsIn(check.setup.glossary, Spellings::Names, text)) {
            const Term& term = *sighting.term;
            for (const Range& use : sighting.occurrencesIn(text, Plurals::Excluded)) {
                // In "numpy.array" and "lib/numpy" it is code.
                const bool isInPath =
                    (use.begin > 0 && QStringView(u"./-").contains(text[use.begin - 1])) ||
                    (use.end + 1 < text.size() && QStringView(u"./-").contains(text[use.end]) &&
                     text[use.end + 1].unicode() < 128 && text[use.end + 1].isLetter());
                if (use.of(text) == term.english || isInPath)
                    continue;
                Problem& problem = check.report(
                    prose.reading->id, {prose.range.begin + use.begin, prose.range.begin + use.end},
                    Tr::tr("The glossary has “%1” for “%2”.").arg(term.english, use.of(text)));
                if (prose.isFixable)
                    offerReplacement(problem, term.english, false);
            }
        }
    }
}

} // namespace

Rule termCase() {
    return {"term-case",
            Severity::Info,
            checkTermCase,
            QT_TRANSLATE_NOOP(
                "Tr", "A product's name is not in the upper and lower case that the glossary gives it."),
            {"//- glossary.csv\nenglish,chinese\nNumPy,\n//- guide.md\nInstall Numpy first.\n", "Numpy",
             "NumPy"}};
}

} // namespace diglot::rules
