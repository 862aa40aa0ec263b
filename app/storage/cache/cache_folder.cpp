#include "storage/cache/cache_folder.h"

#include "text/paths.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <filesystem>

namespace diglot {
namespace {

// Any other build may work things out otherwise.
QByteArray headerFor(QByteArrayView content) {
    return "Diglot cache " + sourceDigest() + ' ' + qVersion() + ' ' +
           QByteArray::number(qHash(content), 16).rightJustified(16, '0') + '\n';
}

void trim(const QDir& folder, qint64 room) {
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Time)) {
        if ((room -= file.size()) < 0)
            QFile::remove(file.filePath());
    }
}

} // namespace

QByteArray digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160);
}

CacheFile CacheFile::of(const QString& projectRoot, const QString& subject) {
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/diglot/results";
    std::error_code error;
    const auto real = std::filesystem::weakly_canonical(QFileInfo(folder).filesystemFilePath(), error);
    if (error || isWithin(projectRoot, QFileInfo(real).filePath()))
        return {};
    return {folder + u'/' + QString::fromLatin1(digestOf(projectRoot.toUtf8()).toHex()) + u'.' + subject};
}

QByteArray CacheFile::read() const {
    QFile file(path);
    if (path.isEmpty() || !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray header = file.readLine();
    const QByteArray content = file.readAll();
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    return header == headerFor(content) ? content : QByteArray();
}

// Nothing waits for the disk: the checksum finds a file that a crash has cut short.
void CacheFile::write(const QByteArray& content, qint64 mostInFolder) const {
    const QDir folder = QFileInfo(path).dir();
    QTemporaryFile file(path);
    if (path.isEmpty() || !folder.mkpath(".") || !file.open())
        return;
    file.write(headerFor(content));
    file.write(content);
    std::error_code error;
    if (file.flush())
        std::filesystem::rename(file.filesystemFileName(), QFileInfo(path).filesystemFilePath(), error);
    trim(folder, mostInFolder);
}

} // namespace diglot
