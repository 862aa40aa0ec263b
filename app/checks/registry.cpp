#include "checks/rule.h"

#include <algorithm>

// Each is defined in the file of its name, under `rules/`.
// clang-format off
#define DIGLOT_RULES(X) \
    X(parameterNames) X(parameterDuplicate) X(parameterOrder) X(parameterDefault) X(parameterType) \
    X(parameterOptional) X(parameterListMissing) X(parameterTypeMissing) X(parameterForm) \
    X(paritySections) X(parityBlocks) X(parityCode) X(parityFormulas) X(parityLinks) X(parityImages) \
    X(parityNumbers) X(parityNames) X(parityUnits) X(parityCells) \
    X(untranslated) X(staleTranslation) X(machineDraft) X(meaning) \
    X(messageDropped) X(messageMarkup) X(catalogueSyntax) \
    X(mergeConflict) X(markdownHabit) X(eatenBackslash) X(formulaSpelling) X(frontMatter) \
    X(brokenReference) X(brokenLink) X(duplicateLabel) X(copyFrom) X(labelPattern) X(orphanPage) \
    X(linkLanguage) X(missingObject) X(externalLink) \
    X(returnsForm) X(raisesForm) X(noteForm) X(directiveForm) X(listedNames) X(missingMember) X(alphabeticalOrder) \
    X(signatureSyntax) X(signatureAnnotations) X(continuationIndent) X(entryName) X(valueMarkup) \
    X(sectionTitle) X(entrySummary) \
    X(examplePrompt) X(exampleStyle) X(exampleDrift) \
    X(latinSpacing) X(punctuationWidth) X(doubledPunctuation) X(endPunctuation) X(trailingWhitespace) \
    X(tabCharacter) X(invisibleCharacter) \
    X(termTranslation) X(termBanned) X(termCase)
// clang-format on

namespace diglot {
namespace rules {

#define DIGLOT_DECLARE(name) Rule name();
DIGLOT_RULES(DIGLOT_DECLARE)
QList<Rule> readerRules();

} // namespace rules

const QList<Rule>& allRules() {
#define DIGLOT_CALL(name) rules::name(),
    static const QList<Rule> all = QList<Rule>{DIGLOT_RULES(DIGLOT_CALL)} + rules::readerRules();
    return all;
}

const Rule* ruleNamed(const QString& name) {
    const auto found = std::ranges::find_if(
        allRules(), [&name](const Rule& rule) { return name == QLatin1StringView(rule.name); });
    return found == allRules().end() ? nullptr : &*found;
}

} // namespace diglot
