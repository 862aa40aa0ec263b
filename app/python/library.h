#pragma once

#include "python/module.h"
#include "storage/project_files.h"

#include <memory>

namespace diglot::python {

/// A definition, with the module that keeps it alive.
struct Symbol {
    std::shared_ptr<const Module> module;
    const Definition* definition = nullptr;

    explicit operator bool() const { return definition != nullptr; }
    /// `FILE.py::Class.method`.
    QString address() const { return module->path + "::" + definition->name; }
};

/// Scanned modules, shared by every thread and kept until their files change.
class ModuleCache;
std::shared_ptr<ModuleCache> makeModuleCache();

/// Resolves public names by reading Python files, never by importing them. One object serves one job:
/// it looks at each file once, so it sees a consistent state.
class Library {
public:
    /// `roots` are folders that hold packages, directly or under `python`, `src` or `lib`, or that are one.
    Library(ProjectFiles files, QStringList roots, std::shared_ptr<ModuleCache> cache);

    Symbol find(const QString& dottedName);
    /// By a docstring's address.
    Symbol at(const QString& path, const QString& name);
    Symbol member(const Symbol& owner, const QString& name);
    /// For a class, that of its constructor, inherited if need be.
    Signature signatureOf(const Symbol& symbol);
    /// The dotted name under which the symbol's own module offers it.
    QString definedName(const Symbol& symbol) const;

    /// Files that could not be read.
    const QList<Failure>& failures() const { return failures_; }

private:
    Symbol load(const QString& path);
    Symbol moduleAt(const QString& base);
    Symbol importModule(const Module& from, const QString& name);
    Symbol submodule(const Symbol& package, const QString& name);
    Symbol follow(Symbol symbol, const QStringList& names);
    Symbol lookUpInModule(const Symbol& owner, const QString& name);
    Symbol lookUpInClass(const Symbol& owner, const QString& name);

    ProjectFiles files_;
    QStringList roots_;
    std::shared_ptr<ModuleCache> cache_;
    QHash<QString, Symbol> modules_;
    QHash<std::pair<const Definition*, QString>, Symbol> members_;
    QList<Failure> failures_;
    int depth_ = 0;
};

} // namespace diglot::python
