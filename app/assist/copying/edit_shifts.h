#pragma once

#include "text/edit.h"

#include <QList>

#include <algorithm>

namespace diglot {

/// How far many edits of one text move each place in it.
class EditShifts {
public:
    explicit EditShifts(const QList<Edit>& ordered) {
        for (const Edit& edit : ordered) {
            begins_.append(edit.range.begin);
            growths_.append(growths_.last() + edit.growth());
        }
    }

    /// Of the edits that begin before `offset`.
    Index growthBefore(Index offset) const {
        return growths_[std::ranges::lower_bound(begins_, offset) - begins_.begin()];
    }

private:
    QList<Index> begins_;
    QList<Index> growths_{0};
};

} // namespace diglot
