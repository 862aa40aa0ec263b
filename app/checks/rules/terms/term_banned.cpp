#include "checks/prose/term_search.h"

namespace diglot::rules {
namespace {

void checkTermBanned(Check& check) {
    for (const Prose& prose : check.setup.glossary.terms.isEmpty() ? QList<Prose>() : check.prose()) {
        for (const TermSighting& sighting : termsIn(check.setup.glossary, Spellings::Banned, prose.text())) {
            const Term& term = *sighting.term;
            const QString& banned = sighting.spelling;
            const bool isChinese = banned[0].unicode() > 127;
            const QString wanted = isChinese || term.english.isEmpty() ? term.chinese.value(0) : term.english;
            for (const Range& use : sighting.occurrencesIn(prose.text(), Plurals::Excluded)) {
                const Range range{prose.range.begin + use.begin, prose.range.begin + use.end};
                if (liesInAllowedTerm(check.setup.glossary, prose.reading->text, range))
                    continue;
                const QString message = wanted.isEmpty()
                                            ? Tr::tr("The glossary bans “%1”.").arg(banned)
                                            : Tr::tr("The glossary has “%1” for “%2”.").arg(wanted, banned);
                Problem& problem = check.report(prose.reading->id, range,
                                                term.note.isEmpty() ? message : message + u' ' + term.note);
                // The word may have another sense here.
                if (!wanted.isEmpty() && prose.isFixable)
                    offerReplacement(problem, wanted, false);
            }
        }
    }
}

} // namespace

Rule termBanned() {
    return {"term-banned",
            Severity::Warning,
            checkTermBanned,
            QT_TRANSLATE_NOOP("Tr", "The text has a variant that the glossary bans."),
            {"//- glossary.csv\nenglish,chinese,avoid\npooling,池化,汇聚\n//- guide_cn.md\n最大汇聚层。\n",
             "最大汇聚", "最大池化"}};
}

} // namespace diglot::rules
