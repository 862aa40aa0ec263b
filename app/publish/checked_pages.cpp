#include "publish/checked_pages.h"

#include "checks/conflicts/merge_conflicts.h"
#include "publish/public_api.h"
#include "text/document_id.h"
#include "text/paths.h"

namespace diglot {

QList<Page> pagesToCheck(const Project& project, const DocumentId& id) {
    const QString path = id.path;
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
    const QList<PublicObject> objects = publicApiOf(project, library);
    QSet<QString> modules;
    for (const PublicObject& object : objects) {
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
    for (const QString& file : objects.isEmpty() ? python::pythonFilesIn(project.files, path) : QStringList())
        pages.append(Page::ofPython(file));
    return pages;
}

} // namespace diglot
