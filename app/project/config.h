#pragma once

#include "storage/project_files.h"
#include "text/language.h"

#include <QMap>

namespace diglot {

inline const QString configFileName = QStringLiteral("diglot.toml");

/// What `diglot.toml` says. What it leaves out is found from the repository.
struct Config {
    std::optional<QStringList> docs;
    std::optional<QStringList> sources;
    QStringList exclude;
    QString dialect;
    /// Files or folders that belong together, whatever their names.
    QList<PerLanguage<QString>> pairs;
    /// Overrides the dialect's, by keys such as `entry.args`.
    QMap<QString, QString> snippets;
    /// Settings that were not understood, and were passed over.
    QList<Failure> notices;
};

/// A project without the file has the default configuration.
Result<Config> readConfig(const ProjectFiles& files);
/// Writes `docs`, `sources`, `exclude` and `dialect`. Comments and all other settings stay as they are.
Result<> writeConfig(const ProjectFiles& files, const Config& config);

} // namespace diglot
