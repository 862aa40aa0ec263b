#pragma once

#include "project/project.h"

namespace diglot {

/// What checking a file, a docstring or a folder means: its pages, and the docstrings that readers see. A
/// Python file that is named itself, or a folder without pages, has all its docstrings checked.
QList<Page> pagesToCheck(const Project& project, const DocumentId& id);

} // namespace diglot
