#pragma once

#include "checks/located_problem.h"
#include "drafting/service/chat.h"

namespace diglot {

/// Two counterparts, of which the service is asked whether they differ in fact.
struct MeaningQuestion {
    PerLanguage<DocumentId> documents;
    PerLanguage<Range> ranges;
    PerLanguage<QString> texts;
    QString entry;
    /// The number of its page in the plan.
    Index page = 0;
};

/// All that comparing some pages would send. Making it sends nothing.
struct MeaningPlan {
    static MeaningPlan of(const Project& project, const QList<Page>& pages, const Progress& progress = {});

    /// Without the questions that this model has answered before.
    Estimate estimate(const Service& service) const;

    Project project;
    QList<Page> pages;
    QList<MeaningQuestion> questions;
};

struct MeaningFindings {
    /// Of the rule `meaning`, in the texts as the plan had them.
    QList<LocatedProblem> problems;
    /// How many answers could not be understood, or quoted what is not in the text.
    Index unusable = 0;
    /// Why some questions have no answer. What was found until then is kept.
    std::optional<Failure> failure;
};

/// Asks, and waits. Answers are kept in the writer's cache, by text and model.
MeaningFindings checkMeaning(const Service& service, const MeaningPlan& plan, const Progress& progress = {});

} // namespace diglot
