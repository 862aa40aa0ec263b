#pragma once

#include "python/library.h"

namespace diglot::python {

struct IndexedSymbol {
    QString name; ///< Where it is defined.
    QStringList aliases;
    Symbol symbol;
    Index line = 0; ///< From 1.
    Signature signature;
    Documentation documentation;
    /// Another definition of the name is the one in effect, as for an overload or a property's setter.
    bool isShadowed = false;
};

/// Every class and function that the files define outside functions, in order, and what only a call
/// documents. Aliases are looked for in the whole of their packages. `listed` is a folder of which `paths`
/// has every file.
QList<IndexedSymbol> indexSymbols(Library& library, const QStringList& paths,
                                  const std::optional<QString>& listed);

/// `class`, `function`, `method` and so on, as Sphinx's directives have it.
QString kindName(const Definition& definition);

} // namespace diglot::python
