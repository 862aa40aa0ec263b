#pragma once

#include "text/range.h"

#include <QList>

namespace diglot {

/// A run of changed lines, as line numbers from 0 in each text.
struct Hunk {
    Range before;
    Range after;
};

QList<Hunk> diffLines(QStringView before, QStringView after);

/// What follows the two names in a unified diff.
QString unifiedHunks(QStringView before, QStringView after);

} // namespace diglot
