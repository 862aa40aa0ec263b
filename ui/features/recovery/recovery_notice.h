#pragma once

#include "workspace/draft_keeper.h"

#include <KMessageWidget>

namespace diglot {

class Workbench;

/// Keeps the window's drafts, and offers back those that a crash left behind.
class RecoveryNotice : public KMessageWidget {
    Q_OBJECT
public:
    explicit RecoveryNotice(Workbench& window);

    /// Null lets go of the workspace, and of its drafts.
    void setWorkspace(Workspace* workspace);
    DraftKeeper* keeper() const { return keeper_.get(); }

private:
    void offerNext();
    Result<Recovery> recovery() const;
    void recover();
    void discard();

    Workbench& window_;
    std::unique_ptr<DraftKeeper> keeper_;
    std::unique_ptr<DraftFolder> abandoned_;
};

} // namespace diglot
