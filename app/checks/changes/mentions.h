#pragma once

#include "text/range.h"

#include <QHash>
#include <QStringList>

namespace diglot {

/// Names to look for in a file, however its links and references may spell them. Case, punctuation and
/// percent-encoding make no difference, so `Quick_Start` is found in `../quick%20start.md#top`.
class Mentions {
public:
    void add(const QString& name);
    bool isEmpty() const { return names_.isEmpty(); }
    bool areIn(const QString& text) const;

private:
    /// By the hash of their first words.
    QHash<size_t, QStringList> names_;
};

} // namespace diglot
