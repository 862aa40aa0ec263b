#include "publish/checked_pages.h"

#include "checks/merge_conflicts.h"
#include "publish/public_api.h"
#include "text/address.h"
#include "text/paths.h"

namespace diglot {

QList<Page> pagesToCheck(const Project& project, const QString& address) {
    const QString path = Address::parse(address).path;
    const bool isFolder = project.files.isFolder(path);
    QList<Page> pages;
    std::ranges::copy_if(project.pages, std::back_inserter(pages), [&path](const Page& page) {
        const auto lies = [&path](const QString& document) {
            return !document.isEmpty() && isWithin(path, Address::parse(document).path);
        };
        return page.isEditable && (lies(page.files.chinese) || lies(page.files.english) ||
                                   std::ranges::any_of(page.entries, lies, &Entry::docstring));
    });
    if (!isFolder)
        return formatOf(path) == Format::Python || pages.isEmpty() ? pages << project.pageFor(address)
                                                                   : pages;
    python::Library library = project.library();
    const QList<PublicObject> objects = publicApiOf(project, library);
    QSet<QString> modules;
    for (const PublicObject& object : objects) {
        // Conflict markers may hide a file's docstrings from the scanner.
        if (const QString file = object.symbol.module->path;
            isWithin(path, file) && !modules.contains(file)) {
            modules.insert(file);
            if (!conflictsInFile(project, library, file).isEmpty())
                pages.append({{{}, file}});
        }
        if (const QString own = object.symbol.address(); isWithin(path, object.symbol.module->path) &&
                                                         !project.pageOf(own) &&
                                                         !object.symbol.definition->docstring.isEmpty())
            pages.append({{{}, own}, {{object.name}}});
    }
    // Loose modules have no public names to go by.
    for (const QString& file : objects.isEmpty() ? python::pythonFilesIn(project.files, path) : QStringList())
        pages.append({{{}, file}});
    return pages;
}

} // namespace diglot
