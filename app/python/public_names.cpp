#include "python/public_names.h"

#include "text/paths.h"

#include <algorithm>

namespace diglot::python {
namespace {

QStringList namesOfferedBy(Library& library, const Symbol& symbol) {
    const Module& module = *symbol.module;
    const bool definesNothing = std::ranges::none_of(module.definitions, &Definition::hasKeyword);
    QStringList names =
        module.exports || module.isPackage() || definesNothing ? library.starNamesOf(symbol) : QStringList();
    // A package's names can be used even where its `__all__` leaves them out.
    if (module.isPackage())
        names += module.imports.keys();
    for (const Index number : symbol.definition->members)
        names.append(module.definitions[number].name);
    for (const TextAssignment& assignment : module.textAssignments)
        names.append(assignment.isTargetQuoted ? QString() : assignment.target);
    names.removeIf([](const QString& name) { return name.isEmpty() || name.contains(u'.'); });
    names.sort();
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

bool isPrivate(const QString& dottedName) {
    static const QStringList forDevelopers{"test", "tests", "conftest", "setup"};
    return std::ranges::any_of(dottedName.split(u'.'), [](const QString& part) {
        return part.startsWith(u'_') || part.startsWith(u"test_") || forDevelopers.contains(part);
    });
}

// Where a package lists its names, a plain module in it is a detail unless it is listed, or lists its own.
bool isDetail(Library& library, const Symbol& module, const QString& name) {
    const Symbol package = library.at(joinPath(folderOf(module.module->path), "__init__.py"), {});
    const auto listed = package && !module.module->isPackage() ? library.exportsOf(package) : std::nullopt;
    const QString own = name.section(u'.', -1);
    // The listed name may be that of a function in the module, which then hides it.
    const Symbol named = listed && listed->contains(own) ? library.member(package, own) : Symbol();
    return listed && !listed->isEmpty() && !(named && named.definition->kind == Definition::Module) &&
           !module.module->exports;
}

} // namespace

QList<NamedSymbol> offeredNames(Library& library, const QStringList& paths) {
    QList<NamedSymbol> offered;
    for (const QString& path : paths) {
        const Symbol module = library.at(path, {});
        const QString prefix = module ? library.definedName(module) + u'.' : QString();
        for (const QString& name : module ? namesOfferedBy(library, module) : QStringList()) {
            if (const Symbol symbol = library.member(module, name);
                symbol && symbol.definition->kind != Definition::Module)
                offered.append({prefix + name, symbol});
        }
    }
    return offered;
}

QList<NamedSymbol> publicMembersOf(Library& library, const Symbol& type, bool withInherited) {
    QList<NamedSymbol> members;
    QSet<QString> seen;
    for (const Symbol& owner : withInherited ? library.lineageOf(type) : QList{type}) {
        for (const Index number : owner.definition->members) {
            const QString& qualified = owner.module->definitions[number].name;
            const QString name = qualified.mid(qualified.lastIndexOf(u'.') + 1);
            if (name.startsWith(u'_') || seen.contains(name))
                continue;
            seen.insert(name);
            if (const Symbol member = library.member(owner, name))
                members.append({name, member});
        }
    }
    return members;
}

QList<NamedSymbol> publicNamesOf(Library& library, const QString& package) {
    const Symbol top = library.find(package);
    if (!top || top.definition->kind != Definition::Module)
        return {};
    const QStringList paths = top.module->isPackage()
                                  ? pythonFilesIn(library.files(), folderOf(top.module->path))
                                  : QStringList{top.module->path};
    library.preload(paths);
    const auto home = library.packageOf(top.module->path);
    QList<NamedSymbol> names;
    for (const QString& path : paths) {
        const Symbol module = library.at(path, {});
        const QString moduleName = module ? library.definedName(module) : QString();
        if (!module || isPrivate(moduleName.mid(package.size())) || isDetail(library, module, moduleName))
            continue;
        const bool isGathering = module.module->exports || module.module->isPackage();
        for (const QString& name : library.starNamesOf(module)) {
            const Symbol symbol = library.member(module, name);
            const bool isObject = symbol && symbol.definition->kind != Definition::Module &&
                                  symbol.definition->kind != Definition::Variable;
            if (isObject && !name.startsWith(u'_') &&
                (isGathering ? library.packageOf(symbol.module->path) == home
                             : symbol.module == module.module))
                names.append({moduleName + u'.' + name, symbol});
        }
    }
    return names;
}

} // namespace diglot::python
