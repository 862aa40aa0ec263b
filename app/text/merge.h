#pragma once

#include <QString>

#include <optional>

namespace diglot {

/// `base` with the changes of both sides, merged by lines as git does. Nothing if they conflict.
std::optional<QString> mergedText(const QString& base, const QString& ours, const QString& theirs);
/// The same, with our lines wherever they conflict.
QString mergedInOurFavour(const QString& base, const QString& ours, const QString& theirs);

} // namespace diglot
