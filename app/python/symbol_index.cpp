#include "python/symbol_index.h"

#include "python/public_names.h"
#include "text/paths.h"

#include <QStringBuilder>
#include <QtConcurrentMap>

#include <array>
#include <unordered_map>

namespace diglot::python {
namespace {

using Aliases = std::unordered_map<const Definition*, QStringList>;
using Namings = QList<std::pair<const Definition*, QStringList>>;

/// A library and a copy of it, which take every other item on two threads. By now a library knows so much
/// that more copies would cost more than they save.
class LibraryPair {
public:
    explicit LibraryPair(Library& library) : first_(library), second_(library) {}

    template <typename Item, typename Work>
    auto map(const QList<Item>& items, const Work& work) {
        std::vector<std::invoke_result_t<Work, const Item&, Library&>> results(items.size());
        std::array<Index, 2> starts{0, 1};
        QtConcurrent::blockingMap(starts, [&](Index start) {
            for (Index at = start; at < items.size(); at += 2)
                results[at] = work(items[at], start == 0 ? first_ : second_);
        });
        return results;
    }

private:
    Library& first_;
    Library second_;
};

QStringList withEnding(const QStringList& names, const QString& ending) {
    QStringList longer;
    longer.reserve(names.size());
    for (const QString& name : names)
        longer.append(name % ending);
    return longer;
}

void addNames(Library& library, Namings& namings, const QStringList& names, const Symbol& symbol, int depth) {
    if (depth > 0)
        namings.emplace_back(symbol.definition, names);
    if (symbol.definition->kind != Definition::Class || depth > 2)
        return;
    // A private class would only repeat the members of its bases under names that nobody uses.
    for (const bool isPrivate : {false, true}) {
        QStringList alike = names;
        alike.removeIf([isPrivate](const QString& name) { return name.contains(u"._") != isPrivate; });
        for (const NamedSymbol& member :
             alike.isEmpty() ? QList<NamedSymbol>() : publicMembersOf(library, symbol, !isPrivate))
            addNames(library, namings, withEnding(alike, u'.' + member.name), member.symbol, depth + 1);
    }
    for (const Index number : symbol.definition->members) {
        const Definition& own = symbol.module->definitions[number];
        if (const QStringView ending = QStringView(own.name).mid(symbol.definition->name.size());
            ending.startsWith(u"._"))
            namings.emplace_back(&own, withEnding(names, ending.toString()));
    }
}

Aliases aliasesOf(LibraryPair& libraries, QList<NamedSymbol> offered) {
    Aliases aliases(2 * offered.size());
    QList<Symbol> classes;
    for (auto& [name, symbol] : offered) {
        QStringList& names = aliases[symbol.definition];
        if (names.isEmpty() && symbol.definition->kind == Definition::Class)
            classes.append(symbol);
        names.append(std::move(name));
    }
    std::vector<Namings> members = libraries.map(classes, [&aliases](const Symbol& type, Library& own) {
        Namings namings;
        addNames(own, namings, aliases.at(type.definition), type, 0);
        return namings;
    });
    for (Namings& namings : members) {
        for (auto& [definition, names] : namings)
            aliases[definition] += std::move(names);
    }
    return aliases;
}

QStringList filesOfPackagesAround(Library& library, QStringList paths, const std::optional<QString>& listed) {
    QSet<QString> packages;
    for (const QString& path : std::as_const(paths)) {
        if (const auto package = library.packageOf(path); package && !(listed && isWithin(*listed, *package)))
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

// Takes the file's own names out of `aliases`, and leaves the rest to other threads.
QList<IndexedSymbol> symbolsOf(Library& library, const QString& path, Aliases& aliases) {
    const Symbol module = library.at(path, {});
    if (!module)
        return {};
    QList<IndexedSymbol> index;
    const QString scope = library.definedName(module);
    Index line = 1;
    Index counted = 0;
    for (const Definition& definition : module.module->definitions) {
        const Symbol symbol{module.module, &definition};
        const QString name = definition.hasKeyword()
                                 ? (scope.isEmpty() ? scope : scope + u'.') + definition.name
                             : definition.kind == Definition::AssignedText ? nameOfCompiled(library, symbol)
                                                                           : QString();
        if (name.isEmpty())
            continue;
        const QStringView passed = Range{counted, definition.extent.begin}.of(module.module->text);
        line += std::count(passed.utf16(), passed.utf16() + passed.size(), u'\n');
        counted = definition.extent.begin;
        const auto named = aliases.find(&definition);
        QStringList others = named == aliases.end() ? QStringList() : std::move(named->second);
        others.removeAll(name);
        others.sort();
        others.erase(std::unique(others.begin(), others.end()), others.end());
        const bool isShadowed = module.module->find(definition.name) != &definition;
        index.append({name, others, symbol, line, library.signatureOf(symbol),
                      isShadowed ? Documentation{symbol} : library.documentationOf(symbol), isShadowed});
    }
    return index;
}

} // namespace

QList<IndexedSymbol> indexSymbols(Library& library, const QStringList& paths,
                                  const std::optional<QString>& listed) {
    const QStringList all = filesOfPackagesAround(library, paths, listed);
    library.preload(all);
    // What a cycle of imports gives depends on where it is entered, so one library resolves them all, in
    // order.
    QList<NamedSymbol> offered = offeredNames(library, all);
    LibraryPair libraries(library);
    Aliases aliases = aliasesOf(libraries, std::move(offered));
    QList<IndexedSymbol> index;
    for (QList<IndexedSymbol>&ofFile : libraries.map(
             paths, [&aliases](const QString& path, Library& own) { return symbolsOf(own, path, aliases); }))
        index += std::move(ofFile);
    return index;
}

QString kindName(const Definition& definition) {
    if (definition.kind == Definition::Variable && definition.name.contains(u'.'))
        return "attribute";
    return std::array{
        "module", "class", "function", "method", "property", "data", "function"}[definition.kind];
}

} // namespace diglot::python
