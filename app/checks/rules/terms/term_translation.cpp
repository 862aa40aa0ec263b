#include "bilingual/block_content.h"
#include "checks/prose/term_search.h"

namespace diglot::rules {
namespace {

void checkTermTranslation(Check& check) {
    if (check.setup.glossary.terms.isEmpty())
        return;
    QHash<std::pair<DocumentId, Index>, QString> prose;
    for (const Prose& piece : check.prose())
        prose[{piece.reading->id, piece.block->range.begin}].append(piece.text()).append(u' ');
    for (const AlignedPart* part : check.translatedParts()) {
        for (const Link& link : part->links) {
            QString english, chinese;
            for (Index block = link.english.begin; block < link.english.end; ++block)
                english += prose.value({part->documents.english, part->blocks.english[block].range.begin});
            for (Index block = link.chinese.begin; block < link.chinese.end; ++block)
                chinese += wordingOf(part->blocks.chinese[block]).remove(u' ');
            if (countHan(chinese) == 0)
                continue;
            english = english.simplified();
            QList<TermSighting> sightings = termsIn(check.setup.glossary, Spellings::English, english);
            // A longer term counts before one that is part of it.
            std::ranges::stable_sort(sightings, std::greater(),
                                     [](const TermSighting& each) { return each.spelling.size(); });
            QSet<const Term*> translated;
            for (const TermSighting& sighting :
                 termsIn(check.setup.glossary, Spellings::Translations, chinese))
                translated.insert(sighting.term);
            for (const TermSighting& sighting : std::as_const(sightings)) {
                const Term* term = sighting.term;
                const QList<Range> uses = sighting.occurrencesIn(english, Plurals::Included);
                for (const Range& use : uses)
                    std::fill_n(english.begin() + use.begin, use.size(), u' ');
                if (!uses.isEmpty() && !term->chinese.isEmpty() && !translated.contains(term))
                    check.report(
                        part->documents.chinese,
                        firstLineOf(part->texts.chinese, part->rangeOf(Language::Chinese, link.chinese)),
                        Tr::tr("The English has “%1” here, which the glossary translates as “%2”.")
                            .arg(term->english, term->chinese.first()),
                        part->entry);
            }
        }
    }
}

} // namespace

Rule termTranslation() {
    return {
        "term-translation",
        Severity::Warning,
        checkTermTranslation,
        QT_TRANSLATE_NOOP(
            "Tr",
            "The English text has a term of the glossary, and its counterpart has none of that term's translations."),
        {"//- glossary.csv\nenglish,chinese\ngradient,梯度\n//- guide_cn.md\n计算斜率。\n//- guide_en.md\nCompute the gradient.\n",
         "斜率", "梯度"}};
}

} // namespace diglot::rules
