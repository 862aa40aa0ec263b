#pragma once

#include "python/library.h"

namespace diglot {

/// Where a project's Python code is.
struct PythonSources {
    /// The folders that hold its packages.
    QStringList roots;
    /// Those in which a package was found or that the writer named. The top is searched even if it holds
    /// none.
    QStringList inUse;
    /// Absolute folders that the writer named for this run.
    QStringList extra;
    /// Roots outside the project that the writer has not permitted.
    QStringList withheld;
    std::shared_ptr<python::ModuleCache> modules;
};

} // namespace diglot
