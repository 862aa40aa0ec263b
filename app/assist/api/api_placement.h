#pragma once

#include "project/project.h"

namespace diglot {

/// Where a new Chinese API page goes and what it is called, going by the pages of its nearest siblings.
struct ApiPlacement {
    static ApiPlacement of(const Project& project, const QString& name);

    QString name;
    QString path;
    QString label; ///< Empty where pages have none.
    QString title;
    /// The pages of the objects whose names begin most alike, in the order of their names.
    QList<Page> siblings;
};

/// The folder of API pages in a project that has none to go by.
QString defaultApiFolder(const Project& project);
/// The label at the top of a page, as it is written there, or empty.
QString firstLabelOf(const Project& project, const QString& path);

} // namespace diglot
