#include "bilingual/translation_state.h"

namespace diglot {

QString translationKey(TranslationState state) {
    return std::array{"missing", "untranslated", "stale", "current", "unknown"}[int(state)];
}

QString translationLabel(TranslationState state) {
    return std::array{Tr::tr("One language is missing"), Tr::tr("Not translated yet"),
                      Tr::tr("One language changed since the approval"),
                      Tr::tr("Both languages are as approved"),
                      Tr::tr("Both languages are present")}[int(state)];
}

TranslationState translationStateOf(const Project& project, const Page& page,
                                    std::optional<PerLanguage<bool>> changed) {
    if (page.address(Language::Chinese).isEmpty() || page.address(Language::English).isEmpty())
        return TranslationState::Missing;
    const PageFacts chinese = project.facts.value(page.files.chinese);
    const PageFacts english = project.facts.value(page.files.english);
    const bool isCopy = chinese.textHash != 0 && chinese.textHash == english.textHash;
    if (isCopy || (chinese.hasProse && !chinese.hasChinese) || english.language == Language::Chinese)
        return TranslationState::Untranslated;
    if (!changed || (changed->chinese && changed->english))
        return TranslationState::Unknown;
    return changed->chinese || changed->english ? TranslationState::Stale : TranslationState::Current;
}

} // namespace diglot
