#include "storage/disk.h"

#include "text/tr.h"

#include <QDir>
#include <QSaveFile>

#include <cerrno>

namespace diglot {

Result<QByteArray> readBytes(const QString& file, const QString& name, qint64 limit) {
    const QFileInfo info(file);
    if (!info.exists())
        return Failure{name, Tr::tr("There is no such file.")};
    // Opening a pipe or a device could block for ever.
    if (!info.isFile())
        return Failure{name, Tr::tr("This is not an ordinary file.")};
    if (info.size() > limit)
        return Failure{name, Tr::tr("The file is larger than the limit of %1 MB.").arg(limit >> 20)};
    QFile device(file);
    const QByteArray bytes = device.open(QIODevice::ReadOnly) ? device.readAll() : QByteArray();
    if (device.error() != QFile::NoError)
        return Failure{name, Tr::tr("The file cannot be read: %1").arg(device.errorString())};
    return bytes;
}

Result<> writeBytes(const QString& file, const QString& name, const QByteArray& bytes) {
    const auto failure = [&name](const QString& cause) {
        return Failure{name, Tr::tr("The file cannot be written: %1").arg(cause)};
    };
    // Replacing a file needs no right to write it, and root is never refused.
    if (const QFileInfo old(file);
        old.exists() && !(old.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        return Failure{name, Tr::tr("The file is read-only.")};
    if (!QFileInfo(file).dir().mkpath(u"."_s))
        return failure(qt_error_string(errno));
    QSaveFile device(file);
    if (!device.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return failure(device.errorString());
    // On a full disk a short write can still be committed, so the count decides.
    errno = 0;
    if (device.write(bytes) != bytes.size() || !device.flush())
        return failure(qt_error_string(errno != 0 ? errno : ENOSPC));
    if (!device.commit())
        return failure(QFileInfo(file).dir().exists() ? device.errorString()
                                                      : Tr::tr("Its folder was removed meanwhile."));
    return {};
}

} // namespace diglot
