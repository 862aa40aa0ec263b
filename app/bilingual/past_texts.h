#pragma once

#include "bilingual/page_reading.h"

#include <QDateTime>

namespace diglot {

/// For each language, the text of the `page` and each `docstring of NAME`.
using PageTexts = PerLanguage<QMap<QString, QString>>;

/// The name that a page's own file has there and in a fingerprint, so that it does not depend on the path.
inline const QString ownTextName = QStringLiteral("page");
inline QString docstringTextName(const QString& entry) {
    return "docstring of " + entry;
}

PageTexts textsOf(const PageReading& page);

/// The texts as they were when someone approved them or marked them as in step.
struct Baseline {
    PageTexts texts;
    QDateTime at;
};

struct PastText {
    /// Later is greater. Texts that one commit changed have the same time.
    Index time = 0;
    QString text;
};

/// The earlier versions of a page's texts, the oldest first.
struct PastTexts {
    /// From the baseline on, or else from git. Empty for a shallow clone, and without git.
    static PastTexts of(const Project& project, const PageReading& page,
                        const std::optional<Baseline>& baseline);

    PerLanguage<QMap<QString, QList<PastText>>> versions;
    bool isRecorded = false;
};

} // namespace diglot
