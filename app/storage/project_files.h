#pragma once

#include "storage/operating_system.h"
#include "text/result.h"

#include <QHash>
#include <QStringList>

namespace diglot {

/// The files that differ from the disk's in a commit or in git's index. One that is not there has no value.
using Snapshot = QHash<QString, std::optional<QByteArray>>;

/// The only way to a project's files. It takes paths relative to the project, refuses what lies outside
/// the permitted folders once symbolic links are followed, and prefers unsaved text to the disk's.
/// It is a value: a worker keeps its own copy.
class ProjectFiles {
public:
    ProjectFiles() = default;
    explicit ProjectFiles(const QString& root);

    const QString& root() const { return root_; }
    void permit(const QString& folder);
    void setUnsaved(const QHash<QString, QString>& texts) { unsaved_ = texts; }
    const QHash<QString, QString>& unsaved() const { return unsaved_; }

    /// Shows the files as they are in another version, for reading.
    void setSnapshot(const Snapshot& snapshot) { snapshot_ = snapshot; }
    const Snapshot& snapshot() const { return snapshot_; }

    QString absolute(const QString& path) const;
    QString relative(const QString& absolutePath) const;
    /// The real location of `path`, which need not exist yet.
    Result<QString> locate(const QString& path) const;
    bool isFile(const QString& path) const;
    bool isFolder(const QString& path) const;
    FileStamp stamp(const QString& path) const;

    Result<QString> text(const QString& path) const;
    Result<QByteArray> bytes(const QString& path, qint64 limit) const;
    Result<> write(const QString& path, const QByteArray& bytes) const;
    Result<> remove(const QString& path) const;

private:
    QString root_;
    QStringList permitted_;
    QHash<QString, QString> unsaved_;
    Snapshot snapshot_;
};

} // namespace diglot
