#pragma once

#include "storage/project_files.h"

namespace diglot::python {

/// The code without the statements of its functions, which are most of it. It has the same definitions,
/// docstrings and imports on the same lines, but not at the same offsets.
QString outlineOf(const QString& code);

/// Shows each of the files as its outline, for a job that edits nothing. They are read on every core.
ProjectFiles withOutlines(ProjectFiles files, const QStringList& paths);

} // namespace diglot::python
