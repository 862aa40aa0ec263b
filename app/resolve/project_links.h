#pragma once

#include "project/project.h"

namespace diglot {

/// What a link or an image address that is written in a document means.
struct Destination {
    /// What is authored as HTML may follow other rules than Markdown's own.
    enum Use : quint8 { Link, Image, AuthoredLink, AuthoredImage };

    static Destination of(const Project& project, const QString& url, const DocumentId& document,
                          Use use = Link);

    /// Whether it has a scheme or a host, and so leaves the project.
    bool isExternal = false;
    /// A project path; empty for a place on the same page. A link to a built page gives its source.
    QString path;
    QString anchor;
};

} // namespace diglot
