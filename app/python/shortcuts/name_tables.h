#pragma once

#include "python/library.h"

namespace diglot::python {

// Modules that no file holds. Their `imports` spell out what would else be searched for, name by name.

/// For each folder, a module that imports all that may be a submodule there. A folder that cannot be listed
/// has none.
QHash<QString, Symbol> submoduleTablesOf(const ProjectFiles& files, const QStringList& folders);

/// What `starTableOf` needs to know of other modules.
struct StarSources {
    std::function<Symbol(const Module& from, const QString& name)> imported;
    std::function<std::optional<QStringList>(const Symbol& module)> exportsOf;
    /// Those that its own text does not show: of its submodules, its stub and docstrings set elsewhere.
    std::function<QStringList(const Symbol& module)> outerNamesOf;
};

/// A module that imports each name from every star import of `module` that may bring it, in the order in
/// which they are tried. An import from no module says that any of them may.
Symbol starTableOf(const Module& module, const StarSources& sources);

} // namespace diglot::python
