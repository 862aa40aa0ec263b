#pragma once

#include "review/review.h"

class QWidget;

namespace diglot {

// Each gives nothing, or an empty text, if the writer cancels.

/// A suggestion can be made only where there is a `quote` to replace.
std::optional<ReviewEvent> askForComment(QWidget* parent, const QString& quote);
QString askForReason(QWidget* parent, const QStringList& objections);
/// For several pages at once. It asks only if the project requires the checklist.
std::optional<QStringList> askForTicks(QWidget* parent, const Project& project);
/// Gives the message, and leaves in `files` those that the writer keeps ticked.
QString askForCommit(QWidget* parent, QStringList& files, bool runsHooks);

} // namespace diglot
