#pragma once

#include "storage/data.h"
#include "storage/project_files.h"

namespace diglot::hugo {

bool isConfigurationFile(const QString& fileName);
/// The folder of the site that a file would configure. Nothing if it is only one part of a configuration.
std::optional<QString> siteFolderOf(const QString& path);
/// Hugo's keys have no case.
Data withLowerKeys(Data data);

/// What a site's main file and those in `config/_default` say together, with keys in lower case.
struct Settings {
    /// Has no files if those in `folder` are another program's.
    static Result<Settings> read(const ProjectFiles& files, const QStringList& paths, const QString& folder);

    Data all;
    QStringList files;
};

} // namespace diglot::hugo
