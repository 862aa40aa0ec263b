#pragma once

#include "drafting/meaning/meaning_check.h"

namespace diglot {

/// One way in which two counterparts are said to differ.
struct Disagreement {
    PerLanguage<QString> quotes;
    QString reason;
};

Conversation promptFor(const MeaningQuestion& question);
/// Nothing for a reply that is not the JSON that was asked for.
std::optional<QList<Disagreement>> disagreementsIn(const QString& reply);

/// What this model replied to this question before. The cache is the writer's, outside any project.
std::optional<QString> cachedAnswer(const Service& service, const MeaningQuestion& question);
Result<> cacheAnswer(const Service& service, const MeaningQuestion& question, const QString& reply);

} // namespace diglot
