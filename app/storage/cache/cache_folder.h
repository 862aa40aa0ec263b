#pragma once

#include <QString>

namespace diglot {

/// The files that hold results between runs, in the user's cache folder. Nothing here ever fails: a file
/// that is missing, damaged or of another build reads as empty, and one that cannot be written is not.
struct CacheFile {
    /// That of one subject in one project.
    static CacheFile of(const QString& projectRoot, const QString& subject);

    QByteArray read() const;
    /// Takes the old file's place in one step, and then removes the files that were used longest ago until
    /// the folder is within `mostInFolder`.
    void write(const QByteArray& content, qint64 mostInFolder = 256 << 20) const;

    /// Empty if the folder lies within the project, where a repository could supply the results.
    QString path;
};

QByteArray digestOf(QByteArrayView bytes);
/// Of the source that this program was built from. The build writes this function.
QByteArray sourceDigest();

} // namespace diglot
