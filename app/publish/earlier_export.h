#pragma once

#include "publish/export.h"

#include <QDateTime>

namespace diglot {

/// What an export into a folder would replace.
struct EarlierExport {
    /// Nothing if the folder is new or empty, or if an export would refuse it and so replace nothing.
    static std::optional<EarlierExport> in(const QString& folder);

    /// Says what it is, and that all of it will go.
    QString warning() const;

    ExportFormat format = ExportFormat::Site;
    QStringList files;
    Index pageCount = 0;
    QDateTime time;
};

} // namespace diglot
