#include "publish/checked_pages.h"

#include "checks/conflicts/merge_conflicts.h"
#include "publish/public_api.h"
#include "text/document_id.h"
#include "text/paths.h"

namespace diglot {

namespace {

/// The objects whose docstrings readers get to see.
class Published {
public:
    Published(const Project& project, python::Library& library) {
        static const QSet<QString> takingAll{"autoapi.extension", "autodoc2", "sphinx.ext.apidoc",
                                             "sphinxcontrib.apidoc"};
        isAll_ = !project.settings.config.packages.isEmpty() ||
                 std::ranges::any_of(project.sites.configured, [](const auto& site) {
                     return site->markup.mentioned.intersects(takingAll);
                 });
        QSet<QString> names;
        for (const auto& [path, facts] : project.pages.facts.asKeyValueRange()) {
            // All that such a page shows is among its entries.
            if (project.sites.of(path).markup.flavour == Flavour::PythonMarkdown)
                continue;
            for (const QString& name : facts.autodocNames + facts.summarized + facts.wholeModules)
                names.insert(name);
            for (const Entry& entry : facts.entries)
                names.insert(entry.name);
        }
        for (const QString& name : std::as_const(names)) {
            const python::Symbol symbol = library.find(name);
            definitions_.insert(symbol.definition);
            const bool isModule = symbol && symbol.definition->kind == python::Definition::Module;
            for (const QString& member : isModule ? library.starNamesOf(symbol) : QStringList())
                definitions_.insert(library.member(symbol, member).definition);
        }
        definitions_.remove(nullptr);
    }

    bool isEmpty() const { return !isAll_ && definitions_.isEmpty(); }
    bool has(const python::Symbol& symbol) const {
        return isAll_ || definitions_.contains(symbol.definition);
    }

private:
    bool isAll_ = false;
    QSet<const python::Definition*> definitions_;
};

} // namespace

QList<Page> pagesToCheck(const Project& project, const DocumentId& id) {
    const QString path = id.path;
    if (!project.completed(id).original.isEmpty())
        return {project.pageFor(id)};
    const bool isFolder = project.files.isFolder(path);
    QList<Page> pages;
    std::ranges::copy_if(project.pages.all, std::back_inserter(pages), [&path](const Page& page) {
        const auto lies = [&path](const DocumentId& document) {
            return !document.isEmpty() && isWithin(path, document.path);
        };
        return page.isEditable() && (lies(page.files.chinese) || lies(page.files.english) ||
                                     std::ranges::any_of(page.entries, lies, &Entry::docstring));
    });
    if (!isFolder)
        return formatOf(path) == Format::Python || pages.isEmpty() ? pages << project.pageFor(id) : pages;
    python::Library library = project.library();
    // Whoever has a folder with no page checked means its code.
    const bool isCodeAlone = pages.isEmpty();
    const Published published(project, library);
    if (!isCodeAlone && published.isEmpty())
        return pages;
    const QList<PublicObject> objects = publicApiOf(project, library);
    bool isOwnerPublished = false;
    QSet<QString> modules;
    for (const PublicObject& object : objects) {
        isOwnerPublished = object.isMember ? isOwnerPublished : published.has(object.symbol);
        if (!isCodeAlone && !isOwnerPublished && !published.has(object.symbol))
            continue;
        // Conflict markers may hide a file's docstrings from the scanner.
        if (const QString file = object.symbol.module->path;
            isWithin(path, file) && !modules.contains(file)) {
            modules.insert(file);
            if (!conflictsInFile(project, library, file).isEmpty())
                pages.append(Page::ofPython(file));
        }
        if (const DocumentId own = object.symbol.docstringId();
            isWithin(path, object.symbol.module->path) && !project.pages.of(own) &&
            !object.symbol.definition->docstring.isEmpty())
            pages.emplace_back(Page::ofPython(own)).entries = {{object.name}};
    }
    // Loose modules have no public names to go by.
    for (const QString& file :
         objects.isEmpty() && isCodeAlone ? python::pythonFilesIn(project.files, path) : QStringList())
        pages.append(Page::ofPython(file));
    return pages;
}

} // namespace diglot
