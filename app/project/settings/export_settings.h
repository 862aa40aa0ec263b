#pragma once

#include "storage/project_files.h"
#include "text/language.h"

namespace diglot {

struct TomlDocument;

/// The table `export` of `diglot.toml`. What it leaves out is empty.
struct ExportSettings {
    static Result<ExportSettings> of(const TomlDocument& document);

    PerLanguage<QString> title;
    /// A project path.
    QString logo;
    /// As `#rrggbb`.
    QString accent;
    /// Where the site is published, with a slash at its end.
    QString address;
};

/// A broken `diglot.toml` gives none. `readConfig` says what is wrong with it.
ExportSettings readExportSettings(const ProjectFiles& files);

} // namespace diglot
