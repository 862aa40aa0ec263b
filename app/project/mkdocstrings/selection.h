#pragma once

#include "project/mkdocstrings/options.h"
#include "python/library.h"

namespace diglot::mkdocstrings {

/// In the order in which mkdocstrings groups members.
enum class Category : quint8 { Attributes, Classes, Functions, Modules };
Category categoryOf(const python::Definition& definition);

/// An object that `::: name` shows.
struct ShownObject {
    QString name() const { return path.section(u'.', -1); }

    /// The dotted name through which it was reached, which is its anchor.
    QString path;
    python::Symbol symbol;
    /// Whose docstring it shows.
    python::Symbol holder;
    /// For a class, the `__init__` whose docstring is merged into its own.
    python::Symbol constructor;
    QList<ShownObject> members;
};

/// The object with the members that the options select, in their order. Nothing if it is not in the sources.
std::optional<ShownObject> selectObject(python::Library& library, const QString& path,
                                        const Options& options);

} // namespace diglot::mkdocstrings
