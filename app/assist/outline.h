#pragma once

#include "text/range.h"

#include <QList>

namespace diglot {

struct OutlineItem {
    QString title;
    Index depth = 0;
    Index offset = 0;
};

/// A document's headings and API entries, in order.
QList<OutlineItem> outlineOf(const QString& address, const QString& text);

} // namespace diglot
