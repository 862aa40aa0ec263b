#pragma once

#include "project/project.h"

namespace diglot {

struct ExportOptions {
    QString folder;
    bool includesUnapproved = false;
};

struct ExportReport {
    Index pageCount = 0;
    /// Each page that is not in the site, and why.
    QList<Failure> leftOut;
    /// What is missing within the pages that are: links made plain text, images not found.
    QList<Failure> notes;
    QString indexFile;

    QString summary() const;
};

/// Writes a static site that works from disk. After a failure or cancellation the previous one is whole.
Result<ExportReport> exportSite(const Project& project, const ExportOptions& options,
                                const Progress& progress = {});

} // namespace diglot
