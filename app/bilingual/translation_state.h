#pragma once

#include "project/project.h"

namespace diglot {

enum class TranslationState : quint8 { Missing, Untranslated, Stale, Current, Unknown };

/// The word used in JSON.
QString translationKey(TranslationState state);
QString translationLabel(TranslationState state);

/// `changed` tells which languages differ from the baseline, if there is one.
TranslationState translationStateOf(const Project& project, const Page& page,
                                    std::optional<PerLanguage<bool>> changed);

} // namespace diglot
