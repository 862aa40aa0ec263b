#pragma once

#include <QString>

namespace diglot {

inline const QString reviewFolder = QStringLiteral(".diglot/reviews");

/// Where a document's reviews are kept. The suffix keeps tools that look for "*.rst" or "*.md" away.
inline QString reviewFolderOf(const QString& document) {
    return reviewFolder + u'/' + document + ".review";
}

} // namespace diglot
