#pragma once

#include "bilingual/translation_state.h"
#include "review/review_log.h"

namespace diglot {

enum class ReviewState : quint8 { Draft, InReview, ChangesRequested, Approved, Outdated };

/// The word used in JSON.
QString reviewKey(ReviewState state);
QString reviewLabel(ReviewState state);

struct PageStatus {
    static PageStatus of(const Project& project, const Page& page);

    ReviewState review = ReviewState::Draft;
    TranslationState translation = TranslationState::Unknown;
    ReviewLog log;
    /// The names of what differs from the last approval.
    PerLanguage<QStringList> changes;
};

/// The name that a page's own file has in a fingerprint, so that it does not depend on the path.
inline const QString ownTextName = QStringLiteral("page");

/// Records an action. An approval is bound to the page as `project` has it now.
Result<> recordReview(const Project& project, const Page& page, ReviewAction action, const QString& reviewer);
/// The name in git's configuration, else the login name.
QString defaultReviewer(const Project& project);

} // namespace diglot
