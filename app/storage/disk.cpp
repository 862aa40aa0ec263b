#include "storage/disk.h"

#include "storage/operating_system.h"
#include "text/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryFile>

#include <cerrno>

namespace diglot {
namespace {

// On a full disk a short write can still be committed, so the count decides. `errno` tells why it failed.
bool writeAt(QFileDevice& device, qint64 offset, QByteArrayView bytes) {
    errno = 0;
    if (device.seek(offset) && device.write(bytes.data(), bytes.size()) == bytes.size() && device.flush())
        return true;
    errno = errno != 0 ? errno : ENOSPC;
    return false;
}

// The part that needs new room goes first, so a full disk is met before any old byte has changed.
bool overwrite(QFile& device, QByteArrayView bytes) {
    const qint64 shared = std::min(device.size(), bytes.size());
    return writeAt(device, shared, bytes.sliced(shared)) && os::flushToDisk(device) &&
           writeAt(device, 0, bytes.first(shared)) && device.resize(bytes.size()) && os::flushToDisk(device);
}

// Gives the cause of a failure, or nothing. A crash in the middle leaves the new text whole in a spare file.
QString writeInPlace(const QString& file, const QByteArray& bytes) {
    QFile device(file);
    const QByteArray old =
        device.open(QIODevice::ReadWrite | QIODevice::Unbuffered) ? device.readAll() : QByteArray();
    if (device.error() != QFile::NoError)
        return device.errorString();
    QTemporaryFile spare(QFileInfo(file).absolutePath() + "/.diglot-saving-XXXXXX");
    if (!spare.open() || !writeAt(spare, 0, bytes) || !os::flushToDisk(spare))
        return qt_error_string(errno);
    // The spare file has no name until one is asked for.
    const QString spareName = spare.fileName();
    if (overwrite(device, bytes))
        return {};
    const QString cause = qt_error_string(errno);
    if (device.resize(old.size()) && device.seek(0) && (device.readAll() == old || overwrite(device, old)))
        return cause;
    spare.setAutoRemove(false);
    return Tr::tr("%1. It may be damaged, and its new text is in %2.").arg(cause, spareName);
}

} // namespace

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
    const QByteArray bytes =
        device.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? device.readAll() : QByteArray();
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
    if (!os::takeIdentity(device, file)) {
        const QString cause = writeInPlace(file, bytes);
        return cause.isEmpty() ? Result<>() : failure(cause);
    }
    if (!writeAt(device, 0, bytes))
        return failure(qt_error_string(errno));
    if (!device.commit())
        return failure(QFileInfo(file).dir().exists() ? device.errorString()
                                                      : Tr::tr("Its folder was removed meanwhile."));
    return {};
}

} // namespace diglot
