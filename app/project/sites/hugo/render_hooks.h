#pragma once

#include "project/sites/hugo/settings.h"

namespace diglot::hugo {

/// What a site's templates do with the path of a Markdown link or image, which Hugo itself leaves as it is.
struct RenderHooks {
    static RenderHooks of(const ProjectFiles& files, const QString& folder, const Data& settings);

    /// Whether a path may name a page's source or a bundle's file.
    bool resolvesLinks = false;
    bool resolvesImages = false;
    /// Whether a template of the site's own, or one that is out of sight, may find an image beside any page.
    bool hasOwnForImages = false;
    /// Before Hugo 0.123, a bundle's files were published with each of its languages.
    bool copiesBundleFiles = false;
    /// The folders of the themes that are in the project.
    QStringList themeFolders;
};

} // namespace diglot::hugo
