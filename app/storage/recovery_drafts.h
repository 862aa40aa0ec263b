#pragma once

#include "text/result.h"

#include <QLockFile>
#include <QMap>

#include <memory>

namespace diglot {

/// The unsaved text of one file, and the saved text that it was made from.
struct RecoveryDraft {
    QString base;
    QString text;

    bool operator==(const RecoveryDraft&) const = default;
};

/// By the path in the project.
using RecoveryDrafts = QMap<QString, RecoveryDraft>;

/// The drafts of one window on one project. The folder is locked while that window lives.
class DraftFolder {
public:
    /// A folder of its own, which is made when there is something to keep.
    explicit DraftFolder(const QString& projectRoot);
    /// One that a window left behind, with drafts in it. Null if there is none.
    static std::unique_ptr<DraftFolder> abandoned(const QString& projectRoot);

    const QString& path() const { return path_; }
    Result<RecoveryDrafts> read() const;
    /// Makes these the only drafts in it.
    Result<> keep(const RecoveryDrafts& drafts);
    void discard();

private:
    DraftFolder(const QString& projectRoot, const QString& name);

    QString projectRoot_;
    QString path_;
    QLockFile lock_;
    RecoveryDrafts kept_;
};

} // namespace diglot
