#include "storage/file_identity.h"

#include <QFileInfo>

#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace diglot {
namespace {

using Attributes = QMap<QByteArray, QByteArray>;

// Access control lists and security labels are among them.
Attributes attributesOf(int descriptor) {
    Attributes attributes;
    QByteArray buffer(std::max(XATTR_LIST_MAX, XATTR_SIZE_MAX), Qt::Uninitialized);
    const auto filled = [&buffer](ssize_t size) { return buffer.first(std::max<ssize_t>(size, 0)); };
    for (const QByteArray& name : filled(flistxattr(descriptor, buffer.data(), buffer.size())).split('\0')) {
        if (!name.isEmpty())
            attributes.insert(name,
                              filled(fgetxattr(descriptor, name.constData(), buffer.data(), buffer.size())));
    }
    return attributes;
}

bool setAttributes(int descriptor, const Attributes& wanted) {
    // A new file inherits its folder's access control list, which the old one may not have had.
    const Attributes inherited = attributesOf(descriptor);
    bool areSet = true;
    for (const QByteArray& name : inherited.keys())
        areSet &= wanted.contains(name) || fremovexattr(descriptor, name.constData()) == 0;
    for (const auto& [name, value] : wanted.asKeyValueRange())
        areSet &= (inherited.contains(name) && inherited[name] == value) ||
                  fsetxattr(descriptor, name.constData(), value.constData(), value.size(), 0) == 0;
    return areSet;
}

} // namespace

bool takeIdentity(int descriptor, const QString& file) {
    QFile source(file);
    struct stat old{};
    struct stat fresh{};
    // Opening a pipe could block for ever.
    if (!QFileInfo(file).isFile() || !source.open(QIODevice::ReadOnly) || fstat(source.handle(), &old) != 0 ||
        fstat(descriptor, &fresh) != 0)
        return true;
    const bool isOwned = (old.st_uid == fresh.st_uid && old.st_gid == fresh.st_gid) ||
                         fchown(descriptor, old.st_uid, old.st_gid) == 0;
    // The mode comes after the owner, since a change of owner clears some of its bits.
    const bool hasMode = fchmod(descriptor, old.st_mode & ALLPERMS) == 0 || old.st_mode == fresh.st_mode;
    return setAttributes(descriptor, attributesOf(source.handle())) && isOwned && hasMode &&
           old.st_nlink == 1;
}

} // namespace diglot
