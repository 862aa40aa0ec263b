#pragma once

#include "markup/tree.h"

namespace diglot {

struct OutlineItem {
    QString title;
    Index depth = 0;
    Index offset = 0;
};

/// A document's headings and API entries, in order.
QList<OutlineItem> outlineOf(const Tree& tree);

} // namespace diglot
