#pragma once

#include "text/range.h"

namespace diglot {

/// Replaces `range` with `text`.
struct Edit {
    Range range;
    QString text;

    bool isEmpty() const { return range.isEmpty() && text.isEmpty(); }
    Index growth() const { return text.size() - range.size(); }
    void applyTo(QString& target) const { target.replace(range.begin, range.size(), text); }
    Edit shifted(Index by) const { return {{range.begin + by, range.end + by}, text}; }
    bool operator==(const Edit&) const = default;
};

/// The smallest single edit that turns `before` into `after`. It never splits a surrogate pair.
Edit difference(QStringView before, QStringView after);

} // namespace diglot
