#pragma once

#include "markup/markup_settings.h"
#include "project/sites/mkdocs/configuration.h"

namespace diglot::mkdocs {

/// How the pages in `docsFolder` are read: with the extensions and plugins that a configuration enables.
MarkupSettings markupOf(const Configuration& configuration, const QString& docsFolder);
/// Where mkdocstrings looks for Python.
QStringList sourceRootsOf(const ProjectFiles& files, const Configuration& configuration);

} // namespace diglot::mkdocs
