#include "workspace/translating/suggestions.h"

#include "bilingual/block_content.h"
#include "checks/prose/term_search.h"
#include "text/word_diff.h"
#include "workspace/translating/block_in_hand.h"

namespace diglot {

QList<TranslationMemory::Match> matchesFor(const TranslationMemory& memory, const BlockInHand& block) {
    const Language from = otherLanguage(block.language);
    const auto isItself = [&](const TranslationMemory::Pair& pair) {
        return pair.documents[from] == block.sourceDocument && pair.offsets[from] == block.sourceOffset;
    };
    auto matches =
        block.isProse ? memory.find(from, block.source, {}, isItself) : QList<TranslationMemory::Match>();
    const auto taken =
        std::ranges::find(matches, wordsOf(block.present()), [&block](const TranslationMemory::Match& match) {
            return wordsOf(match.pair.text[block.language]);
        });
    if (taken != matches.end())
        std::ranges::rotate(matches, taken + 1);
    return matches;
}

QList<Term> termsUsedIn(const Glossary& glossary, Language language, const QString& text) {
    QList<std::pair<QString, const Term*>> spellings;
    for (const Term& term : glossary.terms) {
        for (const QString& words : language == Language::English ? QStringList{term.english} : term.chinese)
            spellings.append({words, &term});
    }
    std::ranges::stable_sort(spellings, std::greater(), [](const auto& each) { return each.first.size(); });
    QString rest = onOneLine(text);
    QMap<Index, const Term*> byPlace;
    for (const auto& [words, term] : std::as_const(spellings)) {
        const QList<Range> uses = occurrencesOf(words, rest, Plurals::Included);
        for (const Range& use : uses)
            rest.replace(use.begin, use.size(), QString(use.size(), u' '));
        if (!uses.isEmpty() && !byPlace.values().contains(term))
            byPlace.insert(uses.first().begin, term);
    }
    QList<Term> terms;
    for (const Term* term : std::as_const(byPlace))
        terms.append(*term);
    return terms;
}

QList<WordUse> usesOfWords(const TranslationMemory& memory, const QString& words) {
    const Language language = countHan(words) > 0 ? Language::Chinese : Language::English;
    const QString sought = words.simplified();
    QList<WordUse> uses;
    for (TranslationMemory::Pair& pair : memory.pairs()) {
        pair.text[language] = onOneLine(pair.text[language]);
        if (const QList<Range> places = occurrencesOf(sought, pair.text[language], Plurals::Included);
            !places.isEmpty())
            uses.append({pair, language, places});
    }
    std::ranges::stable_sort(uses, {},
                             [language](const WordUse& use) { return use.pair.text[language].size(); });
    return uses;
}

Result<AppliedDrafts> filledFromMemory(const Project& project, const Page& page,
                                       const TranslationMemory& memory) {
    const DraftPlan plan = DraftPlan::of(project, {page});
    QList<Draft> drafts;
    for (const DraftRequest& request :
         plan.pages.isEmpty() ? QList<DraftRequest>() : plan.pages.first().requests) {
        const auto pair = memory.findExactly(otherLanguage(request.language), request.draft.source);
        if (const auto text = pair ? request.verify(onOneLine(pair->text[request.language])) : Failure())
            drafts.emplace_back(request.draft).text = *text;
    }
    return drafts.isEmpty() ? AppliedDrafts()
                            : AppliedDrafts::of(project, page, drafts, AppliedDrafts::Person);
}

Result<AppliedDrafts> filledWith(const Project& project, const Page& page, const PendingBlock& block,
                                 const QString& words) {
    const DraftPlan plan = DraftPlan::of(project, {page}, {{}, block});
    if (plan.pages.isEmpty() || plan.pages.first().requests.size() != 1)
        return plan.leftAlone.value(0, {{}, Tr::tr("Insert this block in the other language first.")});
    Draft draft = plan.pages.first().requests.first().draft;
    draft.text = onOneLine(words);
    const auto applied = AppliedDrafts::of(project, page, {draft}, AppliedDrafts::Person);
    return applied && !applied->leftOut.isEmpty() ? applied->leftOut.first() : applied;
}

} // namespace diglot
