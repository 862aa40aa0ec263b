#pragma once

#include "text/result.h"

#include <QStringList>

#include <functional>

namespace diglot {

struct FolderListing {
    QStringList files; ///< Relative and sorted.
    QStringList folders;
    QList<Failure> failures;
};

/// Lists the files below `root` that `wanted` accepts by name. It leaves out what git ignores, hidden
/// folders, virtual environments, and links to folders, which could form a cycle.
FolderListing walkFolder(const QString& root, const std::function<bool(const QString&)>& wanted);

} // namespace diglot
