#include "storage/folder_walk.h"

#include "storage/git_repository.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QDirListing>
#include <QFileInfo>

namespace diglot {
namespace {

bool holdsInstalledPackages(const QString& folder) {
    const QString name = fileNameOf(folder);
    return name == u"node_modules" || name == u"__pycache__" || QFileInfo::exists(folder + "/pyvenv.cfg");
}

} // namespace

FolderListing walkFolder(const QString& root, const std::function<bool(const QString&)>& wanted) {
    const GitRepository git(root);
    FolderListing listing;
    listing.folders.append(QString());
    for (Index next = 0; next < listing.folders.size(); ++next) {
        const QString folder = listing.folders[next];
        const QString location = joinPath(root, folder);
        if (!QFileInfo(location).isReadable())
            listing.failures.append({folder.isEmpty() ? root : folder, Tr::tr("The folder cannot be read.")});
        for (const auto& entry : QDirListing(location)) {
            const QString name = entry.fileName();
            const QString path = folder.isEmpty() ? name : folder + u'/' + name;
            if (!entry.isDir()) {
                if (wanted(name) && !git.ignores(path, false))
                    listing.files.append(path);
            } else if (!entry.isSymLink() && !holdsInstalledPackages(entry.filePath()) &&
                       !git.ignores(path, true)) {
                listing.folders.append(path);
            }
        }
    }
    listing.files.sort();
    return listing;
}

} // namespace diglot
