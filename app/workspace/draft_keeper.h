#pragma once

#include "storage/recovery_drafts.h"
#include "workspace/workspace.h"

#include <QThreadPool>

namespace diglot {

/// Keeps a workspace's unsaved text on disk. The drafts go with it, when the writer has saved or discarded
/// all.
class DraftKeeper : public QObject {
    Q_OBJECT
public:
    explicit DraftKeeper(Workspace& workspace);
    ~DraftKeeper() override;

    /// Returns once the drafts are current.
    Result<> keepNow();

signals:
    void kept();
    void failed(const QString& message);

private:
    RecoveryDrafts unsaved() const;

    Workspace& workspace_;
    DraftFolder folder_;
    QTimer delay_;
    QThreadPool writer_;
};

/// What taking the drafts back would change. A file that changed meanwhile keeps those changes if they merge.
Result<FileChanges> changesToRecover(const ProjectFiles& files, const RecoveryDrafts& drafts);

} // namespace diglot
