#pragma once

#include "bilingual/translation_state.h"
#include "checks/located_problem.h"
#include "review/review_log.h"

namespace diglot {

enum class ReviewState : quint8 { Draft, InReview, ChangesRequested, Approved, Outdated };

/// The word used in JSON.
QString reviewKey(ReviewState state);
QString reviewLabel(ReviewState state);

struct PageStatus {
    /// The translation state is slow to find, so that of `known` is kept if nothing it depends on has
    /// changed.
    static PageStatus of(const Project& project, const Page& page, const PageStatus* known = nullptr);

    ReviewState review = ReviewState::Draft;
    TranslationState translation = TranslationState::Unknown;
    ReviewLog log;
    /// The names of what differs from the last approval.
    PerLanguage<QStringList> changes;
    /// Those who have approved the page as it is now.
    QStringList approvers;
    /// Those that they saw. The first release took some pairs of a site for two pages.
    QSet<QString> approvedFiles;
    size_t translationInputs = 0;
};

/// Those of the checklist's items that the checks cannot decide.
QStringList itemsToTick(const ProjectSettings& settings);

struct ChecklistItem {
    QString text;
    /// Set for an item that the checks decide. The reviewer ticks the others.
    std::optional<bool> isMet;
};
QList<ChecklistItem> checklistOf(const Project& project, const ReviewLog& log,
                                 const QList<LocatedProblem>& problems);

/// What speaks against approving the page, so that it takes a reason: errors, and unresolved comments.
QStringList objectionsTo(const Project& project, const Page& page);

/// Records an event, which needs its action, its author and what is particular to it. An approval is bound to
/// the page as `project` has it now, and is refused if the project's policy is not met.
Result<> recordReview(const Project& project, const Page& page, ReviewEvent event);
/// The name in git's configuration, else the login name.
QString defaultReviewer(const ProjectFiles& files);

} // namespace diglot
