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
            english = english.simplified();
            // A longer term counts before one that is part of it.
            for (const Term* term :
                 countHan(chinese) > 0 ? termsLongestFirst(check.setup.glossary) : QList<const Term*>()) {
                const QList<Range> uses = occurrencesOf(term->english, english, Plurals::Included);
                for (const Range& use : uses)
                    english.replace(use.begin, use.size(), QString(use.size(), u' '));
                const auto isUsed = [&chinese](QString word) {
                    return chinese.contains(word.remove(u' '), Qt::CaseInsensitive);
                };
                if (!uses.isEmpty() && !term->chinese.isEmpty() &&
                    std::ranges::none_of(term->chinese + term->banned, isUsed))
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
