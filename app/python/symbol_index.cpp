#include "python/symbol_index.h"

#include "python/public_names.h"

#include <array>

namespace diglot::python {
namespace {

using Aliases = QHash<const Definition*, QStringList>;

void addNames(Library& library, Aliases& aliases, const QString& name, const Symbol& symbol, int depth) {
    aliases[symbol.definition].append(name);
    if (symbol.definition->kind != Definition::Class || depth > 2)
        return;
    // A private class would only repeat the members of its bases under names that nobody uses.
    for (const NamedSymbol& member : publicMembersOf(library, symbol, !name.contains(u"._")))
        addNames(library, aliases, name + u'.' + member.name, member.symbol, depth + 1);
    for (const Index number : symbol.definition->members) {
        const Definition& own = symbol.module->definitions[number];
        if (const QString ending = own.name.mid(symbol.definition->name.size()); ending.startsWith(u"._"))
            aliases[&own].append(name + ending);
    }
}

QStringList filesOfPackagesAround(Library& library, QStringList paths) {
    QSet<QString> packages;
    for (const QString& path : std::as_const(paths)) {
        if (const auto package = library.packageOf(path))
            packages.insert(*package);
    }
    for (const QString& package : std::as_const(packages))
        paths += pythonFilesIn(library.files(), package);
    paths.removeDuplicates();
    return paths;
}

// The name of what has text but no definition, or empty if the text belongs to a definition.
QString nameOfCompiled(Library& library, const Symbol& text) {
    const QString target = text.definition->name.section(u'.', 0, -2);
    const QString defined = library.definedName(text);
    for (const QString& name : {defined, target, defined.section(u'.', 0, 0) + u'.' + target}) {
        if (library.find(name).definition == text.definition)
            return name;
    }
    return {};
}

} // namespace

QList<IndexedSymbol> indexSymbols(Library& library, const QStringList& paths) {
    const QStringList all = filesOfPackagesAround(library, paths);
    library.preload(all);
    Aliases aliases;
    for (const auto& [name, symbol] : offeredNames(library, all))
        addNames(library, aliases, name, symbol, 0);

    QList<IndexedSymbol> index;
    for (const QString& path : paths) {
        const Symbol module = library.at(path, {});
        if (!module)
            continue;
        const QString scope = library.definedName(module);
        Index line = 1;
        Index counted = 0;
        for (const Definition& definition : module.module->definitions) {
            const Symbol symbol{module.module, &definition};
            const QString name =
                definition.hasKeyword() ? (scope.isEmpty() ? scope : scope + u'.') + definition.name
                : definition.kind == Definition::AssignedText ? nameOfCompiled(library, symbol)
                                                              : QString();
            if (name.isEmpty())
                continue;
            line += Range{counted, definition.extent.begin}.of(module.module->text).count(u'\n');
            counted = definition.extent.begin;
            QStringList others = aliases.value(&definition);
            others.removeAll(name);
            others.sort();
            others.removeDuplicates();
            const bool isShadowed = module.module->find(definition.name) != &definition;
            index.append({name, others, symbol, line, library.signatureOf(symbol),
                          isShadowed ? Documentation{symbol} : library.documentationOf(symbol), isShadowed});
        }
    }
    return index;
}

QString kindName(const Definition& definition) {
    if (definition.kind == Definition::Variable && definition.name.contains(u'.'))
        return "attribute";
    return std::array{
        "module", "class", "function", "method", "property", "data", "function"}[definition.kind];
}

} // namespace diglot::python
