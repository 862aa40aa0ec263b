#pragma once

#include "text/range.h"

#include <QList>

namespace diglot {

/// Converts between offsets and lines. Lines count from 0 here, and from 1 wherever a person sees them.
class LineIndex {
public:
    explicit LineIndex(QStringView text);

    Index count() const { return starts_.size(); }
    Index lineOf(Index offset) const;
    /// The line without its line end. A number out of bounds gives the nearest line.
    Range line(Index number) const;

private:
    QList<Index> starts_;
    Index size_;
};

/// The line around `offset`, without its line end.
Range lineAt(QStringView text, Index offset);
QStringView leadingSpace(QStringView line);

} // namespace diglot
