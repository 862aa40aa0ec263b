#include "python/library.h"

#include "text/paths.h"

#include <QScopedValueRollback>

#include <mutex>

namespace diglot::python {

class ModuleCache {
public:
    Result<std::shared_ptr<const Module>> get(const ProjectFiles& files, const QString& path) {
        const FileStamp stamp = files.stamp(path);
        std::unique_lock lock(mutex_);
        if (const auto known = modules_.constFind(path); known != modules_.cend() && known->first == stamp)
            return known->second;
        lock.unlock();
        const auto text = files.text(path);
        if (!text)
            return text.failure();
        const auto module = std::make_shared<const Module>(Module::scan(path, *text));
        lock.lock();
        modules_.insert(path, {stamp, module});
        return module;
    }

private:
    std::mutex mutex_;
    QHash<QString, std::pair<FileStamp, std::shared_ptr<const Module>>> modules_;
};

std::shared_ptr<ModuleCache> makeModuleCache() {
    return std::make_shared<ModuleCache>();
}

namespace {

constexpr int maxImportChain = 100;

Symbol symbolOf(const std::shared_ptr<const Module>& module) {
    return {module, &module->definitions.first()};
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

Symbol Library::moduleAt(const QString& base) {
    for (const QString& path :
         {joinPath(base, "__init__.py"), base + ".py", joinPath(base, "__init__.pyi"), base + ".pyi"}) {
        if (const Symbol symbol = load(path))
            return symbol;
    }
    // A folder with no __init__.py is a namespace package.
    const QString key = base + u'/';
    if (!modules_.contains(key))
        modules_[key] =
            files_.isFolder(base)
                ? symbolOf(std::make_shared<const Module>(Module::scan(joinPath(base, "__init__.py"), {})))
                : Symbol();
    return modules_[key];
}

Symbol Library::submodule(const Symbol& package, const QString& name) {
    if (!package || name.isEmpty() || withoutExtension(fileNameOf(package.module->path)) != u"__init__")
        return {};
    return moduleAt(joinPath(folderOf(package.module->path), name));
}

Symbol Library::importModule(const Module& from, const QString& name) {
    QStringList parts = name.split(u'.', Qt::SkipEmptyParts);
    Symbol symbol;
    if (name.startsWith(u'.')) {
        QString folder = folderOf(from.path);
        for (Index dot = 1; dot < name.size() && name[dot] == u'.'; ++dot)
            folder = joinPath(folder, "..");
        symbol = moduleAt(folder);
    } else if (!parts.isEmpty()) {
        const QString top = parts.takeFirst();
        for (const QString& root : std::as_const(roots_)) {
            const bool isPackageItself =
                fileNameOf(files_.absolute(root)) == top && load(joinPath(root, "__init__.py"));
            for (const QString& base :
                 {isPackageItself ? QString(".") : top, "python/" + top, "src/" + top, "lib/" + top}) {
                // A folder of the same name, such as one of C++ sources, must not hide the real package.
                if (const Symbol found = moduleAt(joinPath(root, base));
                    found && (!symbol || (!load(symbol.module->path) && load(found.module->path))))
                    symbol = found;
            }
        }
    }
    for (const QString& part : std::as_const(parts))
        symbol = submodule(symbol, part);
    return symbol;
}

Symbol Library::lookUpInModule(const Symbol& owner, const QString& name) {
    const Module& module = *owner.module;
    if (const Definition* definition = module.find(name))
        return {owner.module, definition};
    for (const Import& import : module.imports.values(name)) {
        const Symbol source = importModule(module, import.module);
        if (const Symbol found = import.name.isEmpty() ? source : member(source, import.name))
            return found;
    }
    if (module.aliases.contains(name)) {
        if (const Symbol found = follow(owner, module.aliases[name].split(u'.')))
            return found;
    }
    const Symbol own = submodule(owner, name);
    for (const QString& star : module.starImports) {
        const Symbol source = importModule(module, star);
        if (!source ||
            (source.module->exported ? !source.module->exported->contains(name) : name.startsWith(u'_')))
            continue;
        if (const Symbol found = member(source, name);
            found && !(own && found.definition->kind == Definition::Module))
            return found;
    }
    return own;
}

Symbol Library::lookUpInClass(const Symbol& owner, const QString& name) {
    if (const Definition* definition = owner.module->find(owner.definition->name + u'.' + name))
        return {owner.module, definition};
    for (const QString& base : owner.definition->bases) {
        if (const Symbol found = member(follow(symbolOf(owner.module), base.split(u'.')), name))
            return found;
    }
    return {};
}

Symbol Library::member(const Symbol& owner, const QString& name) {
    if (!owner || name.isEmpty() || depth_ > maxImportChain)
        return {};
    const bool isModule = owner.definition->kind == Definition::Module;
    const std::pair key{owner.definition, name};
    if (const auto known = members_.constFind(key); known != members_.cend())
        return *known;
    // What a cycle of imports finds meanwhile, as `from . import name` does in a package.
    members_.insert(key, isModule ? submodule(owner, name) : Symbol());
    const QScopedValueRollback depth(depth_, depth_ + 1);
    const Symbol found = isModule ? lookUpInModule(owner, name) : lookUpInClass(owner, name);
    return members_[key] = found;
}

Symbol Library::follow(Symbol symbol, const QStringList& names) {
    if (!symbol || names.isEmpty())
        return symbol;
    if (const Symbol found = follow(member(symbol, names.first()), names.mid(1)))
        return found;
    // A class or function may shadow the submodule that defines it.
    const Symbol hidden =
        symbol.definition->kind == Definition::Module ? submodule(symbol, names.first()) : Symbol();
    return hidden.definition != member(symbol, names.first()).definition ? follow(hidden, names.mid(1))
                                                                         : Symbol();
}

Symbol Library::find(const QString& dottedName) {
    const QStringList names = dottedName.split(u'.');
    const bool isName = !names.contains(QString()) && !dottedName.contains(u'/');
    return isName ? follow(importModule({}, names.first()), names.mid(1)) : Symbol();
}

Symbol Library::at(const QString& path, const QString& name) {
    const Symbol module = load(path);
    return module ? Symbol{module.module, module.module->find(name)} : Symbol();
}

Signature Library::signatureOf(const Symbol& symbol) {
    if (const auto own = symbol.module->signatureOf(*symbol.definition))
        return *own;
    const Symbol inherited = member(symbol, "__init__");
    return {inherited ? inherited.definition->signature.parameters : QList<Parameter>()};
}

QString Library::definedName(const Symbol& symbol) const {
    QStringList parts{withoutExtension(fileNameOf(symbol.module->path)), symbol.definition->name};
    for (QString folder = folderOf(symbol.module->path); files_.isFile(joinPath(folder, "__init__.py"));
         folder = joinPath(folder, ".."))
        parts.prepend(fileNameOf(files_.absolute(folder)));
    parts.removeAll("__init__");
    parts.removeAll(QString());
    return parts.join(u'.');
}

} // namespace diglot::python
