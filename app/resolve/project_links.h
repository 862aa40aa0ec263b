#pragma once

#include "project/project.h"

namespace diglot {

/// What a link or an image address that is written in a document means.
struct Destination {
    static Destination of(const Project& project, const QString& url, const DocumentId& document);

    /// Whether it has a scheme or a host, and so leaves the project.
    bool isExternal = false;
    /// A project path; empty for a place on the same page. A link to a built page gives its source.
    QString path;
    QString anchor;
};

} // namespace diglot
