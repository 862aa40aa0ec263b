#pragma once

#include "review/review_log.h"

namespace diglot {

/// A comment with its replies.
struct CommentThread {
    const ReviewEvent& first() const { return remarks.first(); }
    /// The newest suggestion in it.
    std::optional<QString> suggestion() const;
    /// Whether it was about text that is gone.
    bool isOutdated() const { return first().anchor && !place; }
    /// The edit that its suggestion means. Empty without one, or if the text is no longer as it was quoted.
    Changes suggestedChanges() const;

    QString id;
    QList<ReviewEvent> remarks;
    bool isResolved = false;
    /// Where its text is now, once `placeComments` has looked.
    DocumentId document;
    std::optional<TextAnchor::Place> place;
};

QList<CommentThread> threadsOf(const ReviewLog& log);
QList<CommentThread> placeComments(QList<CommentThread> threads, const PageReading& page);
Index unresolvedCount(const ReviewLog& log);

/// An anchor for a range of one of the page's documents. Nothing if it is not one of them, or the range is
/// blank.
std::optional<TextAnchor> anchorIn(const PageReading& page, const DocumentId& document, Range range);

} // namespace diglot
