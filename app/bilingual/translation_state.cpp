#include "bilingual/translation_state.h"

#include "bilingual/history/remembered.h"
#include "resolve/originals.h"
#include "storage/git_history.h"
#include "text/tr.h"

#include <array>

namespace diglot {
namespace {

TranslationState stateInCatalogue(const Project& project, const Page& page) {
    const Language target = otherLanguage(page.keyLanguage());
    const auto translation = translationOf(project, page.own(target));
    if (!translation)
        return TranslationState::Unknown;
    bool isBegun = false;
    bool isFinished = true;
    for (Index number = 0; number < translation->passages.size(); ++number) {
        const Passage::State state = translation->passages[number].state;
        isBegun |= state != Passage::Untranslated;
        isFinished &= state != Passage::Fuzzy && !translation->isWanted(number, target);
    }
    return isFinished ? TranslationState::Current
           : isBegun  ? TranslationState::Stale
                      : TranslationState::Untranslated;
}

} // namespace

QString translationKey(TranslationState state) {
    return std::array{"missing", "untranslated", "stale", "current", "unknown"}[int(state)];
}

QString translationLabel(TranslationState state) {
    return std::array{Tr::tr("One language is missing"), Tr::tr("Not translated yet"),
                      Tr::tr("One language is behind"), Tr::tr("The languages are in step"),
                      Tr::tr("Both languages are present")}[int(state)];
}

std::optional<TranslationState> unfinishedStateOf(const Pages& pages, const Page& page) {
    if (page.document(Language::Chinese).isEmpty() || page.document(Language::English).isEmpty())
        return TranslationState::Missing;
    if (page.kind == Page::Catalogue)
        return {};
    const PageFacts chinese = pages.facts.value(page.files.chinese);
    const PageFacts english = pages.facts.value(page.files.english);
    const bool isCopy = chinese.textHash != 0 && chinese.textHash == english.textHash;
    if (isCopy || (chinese.hasProse && !chinese.hasChinese) || english.language == Language::Chinese ||
        chinese.isUnfinished || english.isUnfinished)
        return TranslationState::Untranslated;
    return {};
}

TranslationState translationStateOf(const Project& project, const Page& page,
                                    const std::optional<Baseline>& baseline) {
    if (const auto unfinished = unfinishedStateOf(project.pages, page))
        return *unfinished;
    if (page.kind == Page::Catalogue)
        return stateInCatalogue(project, page);
    if (!baseline && !(project.history && project.history->isWhole()))
        return TranslationState::Unknown;
    python::Library library = project.library();
    return rememberedState(project, library, page, baseline, [&] {
        const PageReading reading = PageReading::of(project, library, page);
        const Staleness staleness =
            rememberedStaleness(project, reading, alignPage(project, reading), baseline);
        return !staleness.isKnown         ? TranslationState::Unknown
               : staleness.lags.isEmpty() ? TranslationState::Current
                                          : TranslationState::Stale;
    });
}

} // namespace diglot
