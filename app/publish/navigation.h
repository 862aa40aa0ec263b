#pragma once

#include "publish/export_job.h"

namespace diglot {

/// The exported pages of one language as the toctrees or the site arrange them. Pages that nothing lists
/// follow, by folder.
struct Navigation {
    static Navigation of(const ExportJob& job, Language language);

    struct Item {
        QString title;
        Index page = -1; ///< Its number in the job, or -1 for a folder or a heading.
        Index parent = -1;
        int depth = 0;
        QList<Index> children;
    };

    /// In reading order. The first stands for the whole, and is no page.
    QList<Item> items{Item()};
    /// By a page's number in the job.
    QHash<Index, Index> itemOfPage;
    /// The title of the first page that lists others, if that is exported.
    QString title;
};

} // namespace diglot
