#pragma once

#include <QString>

#include <concepts>

namespace diglot {

using namespace Qt::StringLiterals;

/// A position or length in UTF-16 units, in text whose line ends are all LF.
using Index = qsizetype;

#if QT_VERSION < QT_VERSION_CHECK(6, 9, 0)
// Later versions of Qt have these themselves.
QString operator+(QString text, std::same_as<QStringView> auto more) {
    return text.append(more);
}
QString operator+(std::same_as<QStringView> auto text, const QString& more) {
    return text.toString().append(more);
}
#endif

struct Range {
    Index begin = 0;
    Index end = 0;

    Index size() const { return end - begin; }
    bool isEmpty() const { return end <= begin; }
    /// Includes the end, where a cursor still counts as inside.
    bool touches(Index offset) const { return begin <= offset && offset <= end; }
    bool contains(Range other) const { return begin <= other.begin && other.end <= end; }
    QStringView of(QStringView text) const { return text.mid(begin, size()); }
    bool operator==(const Range&) const = default;
};

} // namespace diglot
