#pragma once

#include <QString>

#include <optional>

namespace diglot {

/// How well `text` has the characters of `typed` in order, whatever their case. Higher is better.
std::optional<qsizetype> fuzzyScore(QStringView typed, QStringView text);

} // namespace diglot
