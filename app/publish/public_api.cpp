#include "publish/public_api.h"

#include "python/public_names.h"
#include "text/paths.h"
#include "text/tr.h"

#include <algorithm>

namespace diglot {
namespace {

using python::Definition;
using python::Symbol;

/// What the pages say about the code.
struct Mentions {
    Mentions(const Project& project, python::Library& library) {
        for (const auto& [path, facts] : project.pages.facts.asKeyValueRange()) {
            const Language language = project.pages.languageOf(path);
            QStringList mentioned =
                language == Language::English ? facts.autodocNames + facts.summarized : QStringList();
            std::ranges::transform(facts.entries, std::back_inserter(mentioned), &Entry::name);
            if (const Page* page = project.pages.of(path);
                page && project.sites.of(path).markup.flavour == Flavour::PythonMarkdown)
                std::ranges::transform(page->entries, std::back_inserter(mentioned), &Entry::name);
            // A module that is shown whole gives its objects a page, but does not choose their names.
            for (const QString& name : language == Language::English ? facts.wholeModules : QStringList()) {
                const Symbol module = library.find(name);
                for (const QString& member : module ? library.starNamesOf(module) : QStringList()) {
                    if (const Symbol symbol = library.member(module, member);
                        symbol && pages[symbol.definition].english.isEmpty())
                        pages[symbol.definition].english = path;
                }
            }
            for (const QString& name : std::as_const(mentioned))
                note(library.find(name), name, path, language, facts.generated.has_value());
        }
    }

    void note(const Symbol& symbol, const QString& name, const QString& path, Language language,
              bool isGenerated) {
        if (!symbol)
            return;
        // A page that someone wrote counts before one that was generated.
        if (QString& page = pages[symbol.definition][language]; page.isEmpty() || !isGenerated)
            page = path;
        if (isGenerated && language == Language::English)
            return;
        names[symbol.definition].insert(name);
        ++modulesByFolder[folderOf(symbol.module->path)][name.section(u'.', 0, -2)];
    }

    QHash<const Definition*, PerLanguage<QString>> pages;
    QHash<const Definition*, QSet<QString>> names;
    /// How often the objects in a folder are named under each module.
    QHash<QString, QHash<QString, int>> modulesByFolder;
};

} // namespace

QStringList documentedPackages(const Project& project, python::Library& library) {
    static const QStringList incidental{"test",  "tests",   "docs",       "doc",        "examples",
                                        "tools", "scripts", "benchmarks", "third_party"};
    if (!project.settings.config.packages.isEmpty())
        return project.settings.config.packages;
    QSet<QString> names;
    for (const PageFacts& facts : project.pages.facts) {
        for (const QString& name :
             facts.generated ? QStringList() : facts.autodocNames + facts.summarized + facts.wholeModules)
            names.insert(name.section(u'.', 0, 0));
        for (const Entry& entry : facts.entries)
            names.insert(entry.name.section(u'.', 0, 0));
    }
    names.removeIf([&library](const QString& name) { return !library.find(name); });
    for (const QString& folder : names.isEmpty() ? project.folders + project.sources.roots : QStringList()) {
        const bool isIncidental = std::ranges::any_of(
            folder.split(u'/'), [](const QString& part) { return incidental.contains(part); });
        if (!isIncidental && library.packageOf(joinPath(folder, "__init__.py")) == folder)
            names.insert(fileNameOf(project.files.absolute(folder)));
    }
    QStringList sorted = names.values();
    sorted.sort();
    return sorted;
}

Result<> requirePackages(const Project& project, python::Library& library) {
    const QStringList packages = documentedPackages(project, library);
    if (packages.isEmpty())
        return Failure{project.files.root(),
                       Tr::tr("No Python package was found. Add its folder as a source (--source).")};
    for (const QString& package : packages) {
        if (!library.find(package))
            return Failure{configFileName,
                           Tr::tr("The package “%1” is not in the Python sources.").arg(package)};
    }
    return {};
}

QList<PublicObject> publicApiOf(const Project& project, python::Library& library) {
    QList<python::NamedSymbol> candidates;
    for (const QString& package : documentedPackages(project, library))
        candidates += python::publicNamesOf(library, package);
    if (candidates.isEmpty())
        return {};
    const Mentions mentions(project, library);
    std::ranges::stable_sort(candidates, {}, [&mentions](const python::NamedSymbol& each) {
        return std::tuple(!mentions.names.value(each.symbol.definition).contains(each.name),
                          -mentions.modulesByFolder.value(folderOf(each.symbol.module->path))
                               .value(each.name.section(u'.', 0, -2)),
                          each.name.count(u'.'), !each.name.endsWith(u'.' + each.symbol.definition->name),
                          each.name);
    });
    QSet<const Definition*> seen;
    candidates.removeIf([&seen](const python::NamedSymbol& each) {
        return seen.contains(each.symbol.definition) || (seen.insert(each.symbol.definition), false);
    });
    std::ranges::sort(candidates, {}, [](const python::NamedSymbol& each) {
        return std::pair(each.name.section(u'.', 0, -2), each.name);
    });

    QList<PublicObject> objects;
    for (const auto& [name, symbol] : std::as_const(candidates)) {
        const PublicObject object{name, name.section(u'.', 0, -2), symbol, false,
                                  mentions.pages.value(symbol.definition)};
        objects.append(object);
        for (const auto& member : symbol.definition->kind == Definition::Class
                                      ? python::publicMembersOf(library, symbol, false)
                                      : QList<python::NamedSymbol>()) {
            // A member is shown with its class, where that has a page.
            if (member.symbol.definition->hasKeyword())
                objects.append(
                    {name + u'.' + member.name,
                     object.module,
                     member.symbol,
                     true,
                     {mentions.pages.value(member.symbol.definition).chinese, object.pages.english}});
        }
    }
    return objects;
}

} // namespace diglot
