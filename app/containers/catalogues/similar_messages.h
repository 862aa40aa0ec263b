#pragma once

#include "text/range.h"

#include <QHash>
#include <QList>

namespace diglot {

/// Finds the message that a changed one most likely was. It takes time for the text that is sought, and not
/// for each message that it knows.
class SimilarMessages {
public:
    void add(const QString& id, Index number);
    /// The number of the most similar message, or -1 if none is similar enough to be worth revising.
    Index closestTo(const QString& id) const;

private:
    struct Known {
        QList<quint64> grams;
        Index number;
    };

    QList<Known> known_;
    /// Those of `known_` that have each gram.
    QHash<quint64, QList<Index>> holders_;
};

} // namespace diglot
