#pragma once

#include "markup/markup_settings.h"
#include "project/sites/sphinx/inventory.h"

namespace diglot {

/// What a `conf.py` says in plain literals.
struct ConfPy {
    /// Reads the one in `folder`, without running it.
    static Result<ConfPy> read(const ProjectFiles& files, const QString& folder);

    MarkupSettings markup;
    QString rootDocument = "index";
    QStringList excludePatterns;
    QStringList sourceSuffixes;
    QList<Inventory> inventories;
};

} // namespace diglot
