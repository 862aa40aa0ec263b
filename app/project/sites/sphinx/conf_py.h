#pragma once

#include "project/sites/site.h"
#include "project/sites/sphinx/inventory.h"
#include <QVariantMap>

namespace diglot {

/// What a `conf.py` says, as far as that can be known without running it.
struct ConfPy {
    /// Reads the one in `folder`, for the pages in `pageFolder`. `overrides` count before it, as with `-D`.
    static Result<ConfPy> read(const ProjectFiles& files, const QString& folder, const QString& pageFolder,
                               const QVariantMap& overrides);

    MarkupSettings markup;
    QString rootDocument = "index";
    QStringList excludePatterns;
    QStringList sourceSuffixes;
    /// The missing files and folders that a script names which the configuration runs.
    QStringList scriptOutputs;
    QList<Inventory> inventories;
    CatalogueLayout catalogueLayout;
    QList<Failure> notices;
};

} // namespace diglot
