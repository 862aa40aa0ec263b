#include "project/location.h"

#include "containers/containers.h"
#include "project/settings/config.h"
#include "project/sites/site_top.h"
#include "text/document_id.h"
#include "text/paths.h"

#include <QDir>

namespace diglot {

namespace {

// A site that came as an archive has no repository. A folder with reviews stays the project that it was.
QString siteAround(const QString& ownFolder) {
    for (QDir folder(ownFolder);;) {
        if (isTopOfSite(folder))
            return folder.path();
        if (folder.exists(".diglot") || !folder.cdUp())
            return ownFolder;
    }
}

QString projectAround(const QString& ownFolder) {
    for (QDir folder(ownFolder);;) {
        if (folder.exists(configFileName) || folder.exists(".git"))
            return folder.path();
        if (!folder.cdUp())
            return siteAround(ownFolder);
    }
}

} // namespace

Result<Location> Location::ofPart(const QString& path) {
    const auto location = of(path);
    if (!location || !location->document.isEmpty())
        return location;
    const QString root = projectAround(location->root);
    return Location{root, relativePath(root, location->root)};
}

Result<Location> Location::of(const QString& path) {
    DocumentId id = documentNamed(path);
    const QFileInfo info(id.path);
    if (!info.exists())
        return Failure{id.path, Tr::tr("There is no such file or folder.")};
    if (info.isDir() && !info.isReadable())
        return Failure{id.path, Tr::tr("The folder cannot be read.")};
    if (info.isDir())
        return Location{info.canonicalFilePath(), {}};
    // The file itself may be a link, which belongs to the project that it lies in.
    const QString ownFolder = info.absoluteDir().canonicalPath();
    const QString root = projectAround(ownFolder);
    id.path = relativePath(root, joinPath(ownFolder, info.fileName()));
    return Location{root, id};
}

} // namespace diglot
