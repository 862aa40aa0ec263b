#pragma once

#include "project/sites/site.h"

namespace diglot {

/// How a site's configuration presents its project. What it does not say, or computes, is empty.
struct Branding {
    static Branding of(const ProjectFiles& files, const Site& site);

    QString name;
    /// A project path.
    QString logo;
};

} // namespace diglot
