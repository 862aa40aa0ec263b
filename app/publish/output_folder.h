#pragma once

#include "text/result.h"

#include <QStringList>

#include <mutex>

namespace diglot {

/// A folder that holds one export and nothing else. Files are gathered out of sight, and replace the
/// previous export only on `commit`.
class OutputFolder {
public:
    explicit OutputFolder(const QString& folder);
    ~OutputFolder();
    Q_DISABLE_COPY_MOVE(OutputFolder)

    /// The files that an export would replace. Fails as `prepare` would.
    Result<QStringList> earlierFiles() const;
    /// Fails if the folder holds anything that an earlier export did not write.
    Result<> prepare();
    /// Safe to call from several threads.
    Result<> write(const QString& path, const QByteArray& bytes);
    Result<> commit();

private:
    QString folder_;
    QString staging_;
    bool isPrepared_ = false;
    bool isNew_ = false;
    std::mutex mutex_;
    QStringList written_;
};

} // namespace diglot
