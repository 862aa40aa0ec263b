// Modules, imports and exported names.
#include "python/library.h"

#include "python/shortcuts/name_tables.h"
#include "text/limits.h"
#include "text/paths.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QStringBuilder>
#include <QtConcurrentMap>

namespace diglot::python {
namespace {

// The tables of names are kept among the modules, under keys that no file has.
QString submoduleTableKey(const QString& folder) {
    return folder % u"//submodules";
}

QString starTableKey(const Module& module) {
    return module.path % u"//stars";
}

bool isRuledOut(const QHash<QString, Symbol>& modules, const QString& folder, const QString& name) {
    const auto table = modules.constFind(submoduleTableKey(folder));
    return table != modules.cend() && *table && !table->module->imports.contains(withoutExtension(name));
}

// A table costs as much as looking up all its names, which is likely only where names are gathered.
bool deservesStarTable(const Module& module) {
    constexpr Index manyStars = 8;
    return module.starImports.size() >= manyStars || (!module.starImports.isEmpty() && module.isPackage());
}

} // namespace

Library::Library(ProjectFiles files, QStringList roots, std::shared_ptr<ModuleCache> cache)
    : files_(std::move(files)), roots_(std::move(roots)), cache_(std::move(cache)) {}

Symbol Library::load(const QString& path) {
    if (const auto known = modules_.constFind(path); known != modules_.cend())
        return *known;
    Symbol symbol;
    if (files_.isFile(path)) {
        if (const auto module = cache_->get(files_, path))
            symbol = symbolOf(*module);
        else
            failures_.append(module.failure());
    }
    return modules_[path] = symbol;
}

// With the `__init__` of an outermost package, `paths` has all its files.
void Library::preload(const QStringList& paths) {
    const QList<Symbol> loaded = QtConcurrent::blockingMapped(paths, [this](const QString& path) {
        const auto module = cache_->get(files_, path);
        return module ? symbolOf(*module) : Symbol();
    });
    QMap<QString, Symbol> inOrder;
    for (const Symbol& symbol : loaded) {
        if (symbol)
            inOrder.insert(symbol.module->path, symbol);
    }
    QStringList folders;
    QHash<QString, ModuleCache::TextSetters> setters;
    for (const Symbol& symbol : std::as_const(inOrder)) {
        const Module& module = *symbol.module;
        if (!modules_.contains(module.path))
            modules_.insert(module.path, symbol);
        if (module.isPackage())
            folders.append(folderOf(module.path));
        if (const auto package = module.textAssignments.isEmpty() ? std::nullopt : packageOf(module.path)) {
            for (const QString& name : module.textAssignments.uniqueKeys())
                setters[*package].insert(name, module.path);
        }
    }
    for (const QString& folder : std::as_const(folders)) {
        if (packageOf(joinPath(folder, "__init__.py")) == folder)
            textSetters_.insert(folder, setters.value(folder));
    }
    for (const auto& [folder, table] : submoduleTablesOf(files_, folders + roots_).asKeyValueRange())
        modules_.insert(submoduleTableKey(folder), table);
}

Symbol Library::moduleAt(const QString& base) {
    const QString key = base + u'/';
    if (const auto known = modules_.constFind(key); known != modules_.cend())
        return *known;
    // Links within linked folders can give one module any number of names.
    if (const QFileInfo folder(files_.absolute(base));
        folder.isSymLink() && folder.dir().canonicalPath() != folder.path())
        return modules_[key] = Symbol();
    Symbol symbol;
    // Most names that are tried are no module at all, so the disk is asked as little as can be.
    const bool mayBePackage = !files_.unsaved().isEmpty() || !files_.snapshot().isEmpty() ||
                              QFileInfo(files_.absolute(base)).isDir();
    for (const char* extension : {".py", ".pyi"}) {
        if (!symbol && mayBePackage)
            symbol = load(joinPath(base, "__init__") + extension);
        if (!symbol)
            symbol = load(base + extension);
    }
    // A folder with no __init__.py is a namespace package.
    if (!symbol && mayBePackage && files_.isFolder(base))
        symbol = symbolOf(std::make_shared<const Module>(Module::scan(joinPath(base, "__init__.py"), {})));
    return modules_[key] = symbol;
}

Symbol Library::submodule(const Symbol& package, const QString& name) {
    if (!package || name.isEmpty() || !package.module->isPackage())
        return {};
    const QString folder = folderOf(package.module->path);
    return isRuledOut(modules_, folder, name) ? Symbol() : moduleAt(joinPath(folder, name));
}

Symbol Library::topLevelModule(const QString& name) {
    if (const auto known = topLevelModules_.constFind(name); known != topLevelModules_.cend())
        return *known;
    Symbol symbol;
    for (const QString& root : std::as_const(roots_)) {
        const bool isPackageItself =
            fileNameOf(files_.absolute(root)) == name && load(joinPath(root, "__init__.py"));
        for (const QString& base :
             {isPackageItself ? QString(".") : name, "python/" + name, "src/" + name, "lib/" + name}) {
            if (const QString holder = folderOf(base); !holder.isEmpty() && !moduleAt(joinPath(root, holder)))
                continue;
            if (base == name && isRuledOut(modules_, root, name))
                continue;
            // A folder of the same name, such as one of C++ sources, must not hide the real package.
            if (const Symbol found = moduleAt(joinPath(root, base));
                found && (!symbol || (!load(symbol.module->path) && load(found.module->path))))
                symbol = found;
        }
    }
    return topLevelModules_[name] = symbol;
}

Symbol Library::importModule(const Module& from, const QString& name) {
    QStringList parts = name.split(u'.', Qt::SkipEmptyParts);
    Symbol symbol;
    if (name.startsWith(u'.')) {
        QString folder = folderOf(from.path);
        for (Index dot = 1; dot < std::min<Index>(name.size(), maxImportChain) && name[dot] == u'.'; ++dot)
            folder = joinPath(folder, "..");
        symbol = moduleAt(folder);
    } else if (!parts.isEmpty()) {
        symbol = topLevelModule(parts.takeFirst());
    }
    for (const QString& part : std::as_const(parts))
        symbol = submodule(symbol, part);
    return symbol;
}

std::optional<QStringList> Library::exportsOf(const Symbol& module) {
    const auto& exports = module.module->exports;
    if (!exports || exports->isComputed || depth_ > maxImportChain)
        return {};
    if (const auto known = exports_.constFind(module.definition); known != exports_.cend())
        return *known;
    exports_.insert(module.definition, exports->names); // What a cycle finds meanwhile.
    const QScopedValueRollback depth(depth_, depth_ + 1);
    std::optional<QStringList> names = exports->names;
    for (const QString& name : exports->modules) {
        // A class may shadow the submodule whose list is meant.
        const Symbol own = submodule(module, name);
        const Symbol source = own ? own : follow(module, name.split(u'.'));
        const auto more = source && names ? exportsOf(symbolOf(source.module)) : std::nullopt;
        if (more)
            names->append(*more);
        else
            names.reset();
    }
    if (names)
        names->removeDuplicates();
    return exports_[module.definition] = names;
}

QStringList Library::starNamesOf(const Symbol& module) {
    if (const auto exports = exportsOf(module))
        return *exports;
    if (const auto known = starNames_.constFind(module.definition);
        known != starNames_.cend() || depth_ > maxImportChain)
        return starNames_.value(module.definition);
    starNames_.insert(module.definition, {});
    const QScopedValueRollback depth(depth_, depth_ + 1);
    QStringList names = module.module->imports.keys();
    names.sort();
    for (const Index number : module.definition->members)
        names.append(module.module->definitions[number].name);
    for (const QString& star : module.module->starImports) {
        if (const Symbol source = importModule(*module.module, star))
            names += starNamesOf(source);
    }
    names.removeIf([](const QString& name) { return name.startsWith(u'_'); });
    names.removeDuplicates();
    return starNames_[module.definition] = names;
}

Symbol Library::inStub(const Module& module, const QString& name) {
    return module.path.endsWith(u".py") ? at(module.path % u'i', name) : Symbol();
}

Symbol Library::lookUpInModule(const Symbol& owner, const QString& name) {
    const Module& module = *owner.module;
    const Definition* definition = module.find(name);
    for (const Import& import : module.imports.values(name)) {
        const Symbol source = importModule(module, import.module);
        if (const Symbol found = import.name.isEmpty() ? source : member(source, import.name))
            return found;
    }
    if (module.aliases.contains(name)) {
        if (const Symbol found = follow(owner, module.aliases[name].split(u'.')))
            return found;
    }
    if (const Definition* text = definition ? module.find(name + ".__doc__") : nullptr)
        return {owner.module, text};
    const Symbol own = submodule(owner, name);
    const auto takenFrom = [&](const Symbol& source) {
        const Symbol found = member(source, name);
        return own && found && found.definition->kind == Definition::Module ? Symbol() : found;
    };
    const auto outerNamesOf = [&](const Symbol& source) {
        QStringList names = source.module->textAssignments.keys();
        if (const auto package = packageOf(source.module->path); package && package != packageOf(module.path))
            names += cache_->textSettersOf(files_, *package).keys();
        if (const Symbol stub = inStub(*source.module, {}))
            names += stub.module->definitionNumbers.keys();
        if (const QString folder = folderOf(source.module->path); source.module->isPackage()) {
            Symbol& table = modules_[submoduleTableKey(folder)];
            table = table ? table : submoduleTablesOf(files_, {folder}).value(folder);
            names += table ? table.module->imports.keys() : QStringList();
        }
        return names;
    };
    // A docstring that is set from afar may make a name in any module.
    const bool usesTable = deservesStarTable(module) && !name.contains(u'.') &&
                           !module.textAssignments.contains(name) && textSettersOf(owner, name).size() == 1;
    if (usesTable && !modules_.contains(starTableKey(module))) {
        modules_.insert(starTableKey(module), {}); // A cycle does without it meanwhile.
        const QScopedValueRollback depth(depth_, 0);
        modules_.insert(starTableKey(module),
                        starTableOf(module, {std::bind_front(&Library::importModule, this),
                                             std::bind_front(&Library::exportsOf, this), outerNamesOf}));
    }
    const Symbol table = usesTable ? modules_.value(starTableKey(module)) : Symbol();
    const QList<Import> likely = table ? table.module->imports.values(name) : QList<Import>();
    bool triesAll = !table;
    for (auto import = likely.rbegin(); import != likely.rend() && !triesAll; ++import) {
        triesAll = import->module.isEmpty();
        if (const Symbol found = triesAll ? Symbol() : takenFrom(importModule(module, import->module)))
            return found;
    }
    for (const QString& star : triesAll ? module.starImports : QStringList()) {
        const Symbol source = importModule(module, star);
        const auto exports = source ? exportsOf(source) : std::nullopt;
        if (!source || (exports ? !exports->contains(name) : name.startsWith(u'_')))
            continue;
        if (const Symbol found = takenFrom(source))
            return found;
    }
    if (own)
        return own;
    if (const Symbol declared = inStub(module, name))
        return declared;
    return definition ? Symbol{owner.module, definition} : knownByTextAlone(owner, name);
}

Symbol Library::member(const Symbol& owner, const QString& name) {
    if (!owner || name.isEmpty() || depth_ > maxImportChain)
        return {};
    const bool isModule = owner.definition->kind == Definition::Module;
    // Most names are defined on the spot, and are found sooner than they would be remembered.
    if (const Definition* own =
            owner.module->find(isModule ? name : QString(owner.definition->name % u'.' % name));
        own && own->hasKeyword())
        return {owner.module, own};
    const std::pair key{owner.definition, name};
    if (const auto known = members_.constFind(key); known != members_.cend())
        return *known;
    // What a cycle of imports finds meanwhile, as `from . import name` does in a package.
    members_.insert(key,
                    isModule && owner.module->imports.contains(name) ? submodule(owner, name) : Symbol());
    const QScopedValueRollback depth(depth_, depth_ + 1);
    const Symbol found = isModule ? lookUpInModule(owner, name) : lookUpInClass(owner, name);
    return members_[key] = found;
}

Symbol Library::follow(Symbol symbol, const QStringList& names) {
    if (!symbol || names.isEmpty())
        return symbol;
    if (names.size() > maxImportChain)
        return {};
    if (const Symbol found = follow(member(symbol, names.first()), names.mid(1)))
        return found;
    // A class or function may shadow the submodule that defines it.
    const Symbol hidden =
        symbol.definition->kind == Definition::Module ? submodule(symbol, names.first()) : Symbol();
    return hidden.definition != member(symbol, names.first()).definition ? follow(hidden, names.mid(1))
                                                                         : Symbol();
}

Symbol Library::resolveBeside(const Symbol& scope, const QString& dottedName) {
    const QString enclosing = scope.definition->name.section(u'.', 0, -2);
    const Definition* sibling =
        enclosing.isEmpty() ? nullptr : scope.module->find(enclosing + u'.' + dottedName);
    if (sibling && sibling != scope.definition && sibling->hasKeyword())
        return {scope.module, sibling};
    const Symbol found = follow(symbolOf(scope.module), dottedName.split(u'.'));
    if (found.definition != scope.definition)
        return found;
    // In `class A(A)` the base is what the name meant before.
    const Import import = scope.module->imports.value(dottedName);
    return member(importModule(*scope.module, import.module), import.name);
}

Symbol Library::find(const QString& dottedName) {
    const QStringList names = dottedName.split(u'.');
    const bool isName =
        !names.contains(QString()) && !dottedName.contains(u'/') && names.size() < maxImportChain;
    return isName ? follow(topLevelModule(names.first()), names.mid(1)) : Symbol();
}

Symbol Library::at(const QString& path, const QString& name) {
    const Symbol module = load(path);
    return module ? Symbol{module.module, module.module->find(name)} : Symbol();
}

std::optional<QString> Library::packageOf(const QString& path) {
    const QString folder = folderOf(path);
    if (const auto known = packages_.constFind(folder); known != packages_.cend())
        return *known;
    const QString name = fileNameOf(files_.absolute(folder));
    const bool isImportable = !name.contains(u'-') && !name.contains(u'.') && !name.contains(u' ');
    const bool hasParent = !folder.isEmpty() && fileNameOf(folder) != u"..";
    const bool isPackage =
        files_.isFile(joinPath(folder, "__init__.py")) || files_.isFile(joinPath(folder, "__init__.pyi"));
    const auto outer = isImportable && hasParent ? packageOf(folder) : std::nullopt;
    return packages_[folder] = outer                       ? outer
                               : isImportable && isPackage ? std::optional(folder)
                                                           : std::nullopt;
}

QString Library::definedName(const Symbol& symbol) {
    const QString path = withoutExtension(symbol.module->path);
    const auto package = packageOf(path);
    QStringList parts =
        package ? QStringList{fileNameOf(files_.absolute(*package))} + path.mid(package->size()).split(u'/')
                : QStringList{fileNameOf(path)};
    parts.removeAll("__init__");
    parts += symbol.definition->name.split(u'.');
    parts.removeAll("__doc__");
    parts.removeAll(QString());
    return parts.join(u'.');
}

} // namespace diglot::python
