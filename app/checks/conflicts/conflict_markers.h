#pragma once

#include "text/range.h"

#include <QList>

#include <optional>

namespace diglot {

/// What git leaves in a file where two branches changed the same lines.
struct Conflict {
    /// The whole lines of each version, with their line ends.
    struct Sides {
        Range ours, theirs;
    };

    /// From its first marker to its last, with that one's line end.
    Range whole;
    /// Nothing if a marker is missing, or it is not certain which line divides the versions.
    std::optional<Sides> sides;
};

/// `isMarkdown` says that a row of “>” may also be a deep quotation.
QList<Conflict> conflictMarkersIn(const QString& text, bool isMarkdown);

} // namespace diglot
