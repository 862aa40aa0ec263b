#pragma once

#include <QString>

#include <optional>

namespace diglot {

/// A generated page begins with a comment that holds a digest of the rest, so that an edit can be noticed.
QString withGeneratedMark(const QString& text);

enum class Generated : bool { Edited, Untouched };
/// Nothing for a page that was not generated.
std::optional<Generated> generatedStateOf(const QString& text);

} // namespace diglot
