#pragma once

#include "storage/project_files.h"

namespace diglot {

/// What the template of an autosummary asks of a page. It is a Jinja program, so it is read and never run.
struct SummaryTemplate {
    /// The one called `name`, or without a name that for the `kind` of object, in the nearest folder of
    /// templates above `page`. If there is none, the page has its full name and its members.
    static SummaryTemplate find(const ProjectFiles& files, const QString& page, const QString& name,
                                const QString& kind);

    bool hasOption(const QString& name) const;

    bool titleIsFullName = true;
    /// The lines under its autodoc directive, such as `:members:`.
    QStringList options;
};

} // namespace diglot
