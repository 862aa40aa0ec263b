#pragma once

#include <QStringList>

namespace diglot {

/// What decides whether a part of a page is in a build.
struct Condition {
    QString text;
    /// False for what only the real build can decide, such as the Python of `ifconfig`.
    bool isOfTags = true;

    bool operator==(const Condition&) const = default;
};

/// All that enclose one place, the outermost first.
using Conditions = QList<Condition>;

} // namespace diglot
