#pragma once

#include "project/sites/site.h"

#include <QVariantMap>

#include <memory>

namespace diglot {

/// The sites of a project, and the build of them that is shown.
struct Sites {
    /// Whether a file of this name configures a generator.
    static bool isConfiguration(const QString& fileName);
    /// Finds them among the `paths` of pages and configurations. What cannot be read goes to `failures`.
    /// `overrides` stand in for what a configuration says.
    static Sites find(const ProjectFiles& files, const QStringList& paths, const QVariantMap& overrides,
                      QList<Failure>& failures);

    /// The nearest above a file. Where no generator is configured, the files are plain ones.
    const Site& of(const QString& path) const;
    /// The folder that a page would be built from, which a path with a leading slash starts at.
    QString docsRootOf(const QString& path) const;
    /// Whether `other` reads every page as these do.
    bool readLike(const Sites& other) const;

    /// The tags that hold on a site: the chosen ones, the builder's and the site's own.
    QStringList tagsOn(const Site& site) const;
    /// Whether what stands under `conditions` on a page is in the chosen build, or none is chosen.
    bool isInBuild(const QString& page, const Conditions& conditions) const;

    /// By their folders.
    QMap<QString, std::shared_ptr<const Site>> configured;
    /// Their folders, those of one language, and the outermost ones with an index page.
    QStringList docsRoots;
    /// The build that is shown, as Sphinx's `-t` names it. With none, every conditional body is shown.
    QStringList chosenTags;
};

} // namespace diglot
