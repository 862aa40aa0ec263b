#pragma once

#include "python/library.h"

namespace diglot::python {

struct NamedSymbol {
    QString name;
    Symbol symbol;
};

/// Each name under which one of the modules offers something on purpose: what it defines, what its
/// `__all__` lists, and what a package or a module made only of imports takes in.
QList<NamedSymbol> offeredNames(Library& library, const QStringList& paths);

/// The members of a class that do not begin with an underscore, each under its own short name, in source
/// order. Inherited ones come last.
QList<NamedSymbol> publicMembersOf(Library& library, const Symbol& type, bool withInherited);

/// The classes and functions that a package means its users to use, under every public name that they have.
QList<NamedSymbol> publicNamesOf(Library& library, const QString& package);

} // namespace diglot::python
