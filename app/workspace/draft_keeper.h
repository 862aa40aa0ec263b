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

/// The drafts merged with what has changed in their files since. Where both changed the same lines, it has
/// the draft's.
Result<WorkspaceEdit> changesToRecover(const ProjectFiles& files, const RecoveryDrafts& drafts);

/// Those changes, with the files in which the writer must choose.
struct Recovery {
    static Result<Recovery> of(const ProjectFiles& files, const RecoveryDrafts& drafts);

    /// Makes the changes, unsaved. A file with a conflict cannot be saved until the writer has chosen.
    Result<> applyTo(Workspace& workspace) const;

    WorkspaceEdit changes;
    /// The base of each draft that changed the same lines as its file did.
    QMap<QString, QString> conflicts;
};

} // namespace diglot
