#include "shell/recovery_notice.h"

#include "page/prompts.h"
#include "panels/diff_view.h"
#include "shell/applying.h"
#include "shell/main_window.h"

#include <QAction>

namespace diglot {

RecoveryNotice::RecoveryNotice(MainWindow& window) : window_(window) {
    setMessageType(Warning);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
    for (const auto& [text, act] : {std::pair{Tr::tr("Recover…"), &RecoveryNotice::recover},
                                    std::pair{Tr::tr("Discard…"), &RecoveryNotice::discard}}) {
        auto* action = new QAction(text, this);
        addAction(action);
        connect(action, &QAction::triggered, this, act, Qt::QueuedConnection);
    }
}

void RecoveryNotice::setWorkspace(Workspace* workspace) {
    abandoned_.reset();
    keeper_ = workspace ? std::make_unique<DraftKeeper>(*workspace) : nullptr;
    if (!workspace)
        return;
    connect(keeper_.get(), &DraftKeeper::failed, this, [this](const QString& message) {
        window_.say(Tr::tr("No recovery draft can be kept, so save often. %1").arg(message));
    });
    offerNext();
}

Result<FileChanges> RecoveryNotice::changes() const {
    const auto drafts = abandoned_->read();
    return drafts ? changesToRecover(window_.workspace()->snapshot().files, *drafts) : drafts.failure();
}

void RecoveryNotice::offerNext() {
    while ((abandoned_ = DraftFolder::abandoned(window_.workspace()->project().files.root()))) {
        const auto found = changes();
        if (found && found->isEmpty()) {
            // All of it was saved in the end. One that cannot be removed would be found for ever.
            abandoned_->discard();
            if (QDir(abandoned_->path()).exists())
                break;
            continue;
        }
        QStringList paths;
        for (const FileChange& change : found ? *found : FileChanges())
            paths.append(change.path);
        setText(Tr::tr("Diglot ended with unsaved text: %1")
                    .arg(found ? paths.mid(0, 5).join(", ") + (paths.size() > 5 ? "…" : "")
                               : abandoned_->path()));
        return show();
    }
    hide();
}

void RecoveryNotice::recover() {
    const auto found = changes();
    if (found &&
        !confirmDiff(&window_,
                     Tr::tr("This is how the recovered text differs from the files as they are now."),
                     diffOf(*found), Tr::tr("Recover")))
        return;
    // The old drafts go only once the new ones hold their text.
    if (!applyFileChanges(window_, found) || !keeper_->keepNow())
        return;
    abandoned_->discard();
    for (const FileChange& change : found->mid(0, 10))
        window_.tabs().open(change.path);
    offerNext();
}

void RecoveryNotice::discard() {
    const auto found = changes();
    if (!confirmDiff(&window_, Tr::tr("These changes will be lost for good."),
                     found ? diffOf(*found) : found.failure().message(), Tr::tr("Discard")))
        return;
    abandoned_->discard();
    offerNext();
}

} // namespace diglot
