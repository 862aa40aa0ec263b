#pragma once

#include "project/project.h"
#include "publish/api/summary_template.h"

namespace diglot {

/// A page that Sphinx would write during a build, for a name in an autosummary that has `:toctree:`.
struct SummaryPage {
    struct Side {
        /// Where Sphinx would write it. Empty if no list in this language asks for it.
        QString path;
        SummaryTemplate form;
    };

    QString name;
    python::Symbol symbol;
    /// The key of the first page that lists it.
    QString listedOn;
    PerLanguage<Side> sides;
    /// The modules of a package that is listed with `:recursive:`. Each has a page too.
    QStringList submodules;
};

/// For the listed names that are in the Python sources, and that no page describes.
QList<SummaryPage> summaryPagesOf(const Project& project);
/// Makes them pages of this copy of the project, after all others. Nothing is written to the disk.
void addSummaryPages(Project& project, const QList<SummaryPage>& pages);

} // namespace diglot
