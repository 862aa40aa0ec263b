#include "project/location.h"

#include "project/config.h"
#include "text/address.h"
#include "text/paths.h"

#include <QDir>

namespace diglot {

Result<Location> Location::of(const QString& path) {
    Address address = Address::parse(path);
    const QFileInfo info(address.path);
    if (!info.exists())
        return Failure{address.path, Tr::tr("There is no such file or folder.")};
    if (info.isDir() && !info.isReadable())
        return Failure{address.path, Tr::tr("The folder cannot be read.")};
    if (info.isDir())
        return Location{info.canonicalFilePath(), {}};
    // The file itself may be a link, which belongs to the project that it lies in.
    const QString ownFolder = info.absoluteDir().canonicalPath();
    QDir folder(ownFolder);
    bool found = false;
    while (!(found = folder.exists(configFileName) || folder.exists(".git")) && folder.cdUp()) {
    }
    const QString root = found ? folder.path() : ownFolder;
    address.path = relativePath(root, joinPath(ownFolder, info.fileName()));
    return Location{root, address.toString()};
}

} // namespace diglot
