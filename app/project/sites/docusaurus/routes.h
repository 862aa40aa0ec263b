#pragma once

#include "project/sites/docusaurus/layout.h"

// What Docusaurus makes of a page's `name` within its content, and of its front matter.

namespace diglot::docusaurus {

/// A name such as `02-install`, taken apart.
struct NumberedName {
    static NumberedName of(const QString& name);

    QString name;
    std::optional<double> number;
};

/// Whether a page is only there to be imported.
bool isPartial(const QString& name);
/// Whether a doc stands for its folder.
bool isFolderIndex(const QString& name);
/// What sidebars call a doc.
QString docIdOf(const Content& content, const QString& name, const Data& frontMatter);
/// The date in the name of a post, as `2024-01-31`. Empty if there is none.
QString dateInName(const QString& name);

struct Route {
    static Route of(const Content& content, const QString& name, const Data& frontMatter);

    /// Without the language's prefix.
    QString address;
    /// Whether it ends in a slash, unless the site decides that for all pages.
    bool isFolder = false;
};

} // namespace diglot::docusaurus
