#pragma once

#include "publish/export_job.h"

namespace diglot {

/// The exported pages of one language as the toctrees or the site arrange them. Pages that nothing lists
/// follow, by folder.
struct Navigation {
    /// With `AllPages`, a page that lacks the language stands where the other language has it.
    enum Scope : bool { OwnPages, AllPages };
    static Navigation of(const ExportJob& job, Language language, Scope scope = OwnPages);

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
    /// The project's name: from its settings, its site's configuration or its first page. It may be empty.
    QString title;
    /// The project path of its logo, if it has one.
    QString logo;
};

} // namespace diglot
