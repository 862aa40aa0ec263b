#pragma once

#include "text/progress.h"

#include <QMap>
#include <QSet>

namespace diglot {

struct WebAnswer {
    int status = 0; ///< 0 if there was none.
    QString text;   ///< The page's title, or the cause.
    /// Empty unless they were asked for, and the whole page could be read.
    QSet<QString> anchors;
};

/// Gets each address, through redirects and the system's proxy. The value says whether its anchors are
/// wanted. It never sends HEAD, which many servers refuse, and asks again after the time that a busy server
/// names.
QHash<QString, WebAnswer> askTheWeb(const QMap<QString, bool>& urls, const Progress& progress);

} // namespace diglot
