#pragma once

#include "storage/project_files.h"
#include "text/language.h"

#include <QMap>
#include <QVariantMap>

namespace diglot {

inline const QString configFileName = QStringLiteral("diglot.toml");

/// What a project asks before a page counts as approved.
struct ReviewPolicy {
    /// What a reviewer ticks. Without the setting there is a default list.
    std::optional<QStringList> checklist;
    bool requiresChecklist = false;
    int approvals = 1;
    bool allowsOwnApproval = true;
};

/// What `diglot.toml` says. What it leaves out is found from the repository.
struct Config {
    std::optional<QStringList> docs;
    std::optional<QStringList> sources;
    QStringList exclude;
    QString dialect;
    /// Files or folders that belong together, whatever their names.
    QList<PerLanguage<QString>> pairs;
    /// The tables `snippets` and `sections`, which add to the dialect's.
    QVariantMap dialectTables;
    QMap<QString, QString> habits;
    /// Those whose public API is generated and covered, and the folder for their pages.
    QStringList packages;
    QString apiFolder;
    /// For a rule, or a pattern such as `parity-*`: `off`, `info`, `warning` or `error`.
    QMap<QString, QString> rules;
    QString glossary;
    ReviewPolicy review;
    /// The table `site`: values for what the generator's configuration computes.
    QVariantMap site;
    /// Patterns of the files that the build makes, which pages may use though they are not there.
    QStringList generated;
    /// Roles and directives that the build defines.
    QStringList markup;
    /// Settings that were not understood, and were passed over.
    QList<Failure> notices;
};

/// A project without the file has the default configuration.
Result<Config> readConfig(const ProjectFiles& files);
/// Writes `docs`, `sources`, `exclude` and `dialect`. Comments and all other settings stay as they are.
Result<> writeConfig(const ProjectFiles& files, const Config& config);

} // namespace diglot
