#pragma once

#include "text/range.h"

#include <QList>

#include <optional>

namespace diglot {

struct Bookmark {
    /// It lies under the last one before it that is less deep.
    int depth = 0;
    Index sheet = 0; ///< From 0.
    /// How far below the top of the sheet, in points.
    int drop = 0;
    QString title;
};

/// Qt has Chromium print no outline, so one is appended to its PDF as an update. The time of printing is
/// taken out. Nothing if the file is not laid out as Chromium's are, with one plain table of objects.
std::optional<QByteArray> withBookmarks(QByteArray pdf, const QList<Bookmark>& bookmarks);

} // namespace diglot
