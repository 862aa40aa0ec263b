#pragma once

#include "bilingual/staleness.h"

namespace diglot {

enum class TranslationState : quint8 { Missing, Untranslated, Stale, Current, Unknown };

/// The word used in JSON.
QString translationKey(TranslationState state);
QString translationLabel(TranslationState state);

/// `Missing` or `Untranslated`, which need no baseline. Nothing for a page that has been translated.
std::optional<TranslationState> unfinishedStateOf(const Pages& pages, const Page& page);
TranslationState translationStateOf(const Project& project, const Page& page,
                                    const std::optional<Baseline>& baseline);

} // namespace diglot
