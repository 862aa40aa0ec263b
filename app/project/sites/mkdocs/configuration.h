#pragma once

#include "storage/data.h"
#include "storage/project_files.h"

namespace diglot::mkdocs {

/// A `mkdocs.yml`, with all that it inherits.
struct Configuration {
    static Result<Configuration> read(const ProjectFiles& files, const QString& path);
    /// One file alone. `!ENV` gives its default, since the environment of the build is not ours.
    static Result<Data> readFile(const ProjectFiles& files, const QString& path);

    /// The plugins that are on, or the extensions, by name. They may be written as a list or as a map.
    static QMap<QString, Data> named(const Data& listed);
    static QMap<QString, Data> pluginsOf(const Data& configuration);

    /// What its paths start from, also the inherited ones.
    QString folder() const;
    QString docsFolder() const;
    /// The path of `site_url`, with no slash at its ends.
    QString sitePath() const;
    QString themeLanguage() const;

    /// Its own first, and then those that it inherits from.
    QStringList files;
    /// What each of them says.
    QList<Data> layers;
    Data merged;
    QMap<QString, Data> plugins;
};

} // namespace diglot::mkdocs
