#pragma once

#include "python/module_cache.h"
#include "text/document_id.h"

#include <QSet>

namespace diglot::python {

/// A definition, with the module that keeps it alive.
struct Symbol {
    std::shared_ptr<const Module> module;
    const Definition* definition = nullptr;

    explicit operator bool() const { return definition != nullptr; }
    DocumentId docstringId() const { return {module->path, definition->name}; }
};

/// Where the text of an object is written.
struct Documentation {
    enum Origin : quint8 { Own, Borrowed, Assigned, Stub, Inherited, Computed };

    bool isEmpty() const { return holder.definition->docstring.isEmpty(); }

    /// Whose docstring it is. For computed text this is the object itself, whatever docstring that has.
    Symbol holder;
    Origin origin = Own;
};

inline std::shared_ptr<ModuleCache> makeModuleCache() {
    return std::make_shared<ModuleCache>();
}

/// Resolves public names by reading Python files, never by importing them. One object serves one job:
/// it looks at each file once, so it sees a consistent state.
class Library {
public:
    /// `roots` are folders that hold packages, directly or under `python`, `src` or `lib`, or that are one.
    Library(ProjectFiles files, QStringList roots, std::shared_ptr<ModuleCache> cache);

    Symbol find(const QString& dottedName);
    /// By its file and its name there.
    Symbol at(const QString& path, const QString& name);
    Symbol member(const Symbol& owner, const QString& name);
    /// The dotted name under which the symbol's own module offers it.
    QString definedName(const Symbol& symbol);
    /// The folder of the outermost package around a file.
    std::optional<QString> packageOf(const QString& path);
    /// Reads many files at once, on every core.
    void preload(const QStringList& paths);
    const ProjectFiles& files() const { return files_; }
    /// Files that could not be read.
    const QList<Failure>& failures() const { return failures_; }

    /// `__all__`, where the module has one that can be known.
    std::optional<QStringList> exportsOf(const Symbol& module);
    /// What `from module import *` brings.
    QStringList starNamesOf(const Symbol& module);

    /// The class, then the bases that can be found, in the order in which Python searches them.
    QList<Symbol> lineageOf(const Symbol& type);
    /// Whether every base can be found, so that a name which is not among its members does not exist.
    bool isWhollyKnown(const Symbol& type);
    /// For a class, that of its constructor: inherited, or made from a dataclass's fields.
    Signature signatureOf(const Symbol& symbol);

    Documentation documentationOf(const Symbol& symbol);

private:
    Symbol load(const QString& path);
    Symbol moduleAt(const QString& base);
    Symbol topLevelModule(const QString& name);
    Symbol importModule(const Module& from, const QString& name);
    Symbol submodule(const Symbol& package, const QString& name);
    Symbol follow(Symbol symbol, const QStringList& names);
    /// A dotted name as it would be understood where `scope` is defined.
    Symbol resolveBeside(const Symbol& scope, const QString& dottedName);
    Symbol lookUpInModule(const Symbol& owner, const QString& name);
    Symbol lookUpInClass(const Symbol& owner, const QString& name);
    Symbol inStub(const Module& module, const QString& name);
    QList<Symbol> textSettersOf(const Symbol& near, const QString& name);
    Symbol knownByTextAlone(const Symbol& owner, const QString& name);
    std::optional<Documentation> assignedDocumentation(const Symbol& symbol);

    ProjectFiles files_;
    QStringList roots_;
    std::shared_ptr<ModuleCache> cache_;
    QHash<QString, Symbol> modules_;
    QHash<QString, Symbol> topLevelModules_;
    QHash<QString, std::optional<QString>> packages_;
    QHash<QString, ModuleCache::TextSetters> textSetters_;
    QHash<std::pair<const Definition*, QString>, Symbol> members_;
    QHash<const Definition*, std::optional<QStringList>> exports_;
    QHash<const Definition*, QStringList> starNames_;
    QHash<const Definition*, QList<Symbol>> lineages_;
    QList<Failure> failures_;
    int depth_ = 0;
};

inline Symbol symbolOf(const std::shared_ptr<const Module>& module) {
    return {module, &module->definitions.first()};
}

} // namespace diglot::python
