#pragma once

#include "render/html.h"

namespace diglot {

/// A point in the preview: an element marked with its source, and how far down it.
struct PreviewPlace {
    int block = -1; ///< -1 is the top of the page.
    int source = 0;
    double fraction = 0;
};

/// What the preview knows of a click in an element.
struct PreviewClick {
    PreviewPlace place;
    int linesBefore = 0;
    /// A few characters on each side of the pointer.
    QString before, after;
};

/// Converts between a document's text and the blocks that were rendered from it.
struct SourceMap {
    PreviewPlace placeOf(Index offset) const;
    Index offsetOf(const PreviewPlace& place) const;
    Index offsetOf(const PreviewClick& click) const;

    QString text;
    QList<HtmlBlock> blocks;
};

} // namespace diglot
