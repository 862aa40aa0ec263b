#include "features/recovery/recovery_notice.h"

#include "page/prompts.h"
#include "panels/diff_view.h"
#include "workbench/applying.h"
#include "workbench/workbench.h"

#include <QAction>

namespace diglot {

RecoveryNotice::RecoveryNotice(Workbench& window) : window_(window) {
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

Result<Recovery> RecoveryNotice::recovery() const {
    const auto drafts = abandoned_->read();
    return drafts ? Recovery::of(window_.workspace()->snapshot().files, *drafts) : drafts.failure();
}

void RecoveryNotice::offerNext() {
    while ((abandoned_ = DraftFolder::abandoned(window_.workspace()->project().files.root()))) {
        const auto found = recovery();
        if (found && found->changes.isEmpty()) {
            // All of it was saved in the end. One that cannot be removed would be found for ever.
            abandoned_->discard();
            if (QDir(abandoned_->path()).exists())
                break;
            continue;
        }
        QStringList paths;
        for (const FileChange& change : found ? found->changes : WorkspaceEdit())
            paths.append(change.path);
        setText(Tr::tr("Diglot ended with unsaved text: %1")
                    .arg(found ? paths.mid(0, 5).join(", ") + (paths.size() > 5 ? "…" : "")
                               : abandoned_->path()));
        return show();
    }
    hide();
}

void RecoveryNotice::recover() {
    const auto found = recovery();
    if (!found)
        return showFailure(window_.widget(), Tr::tr("Could not recover the text."), found.failure());
    const QStringList disputed = found->conflicts.keys();
    QString explanation = Tr::tr("This is how the recovered text differs from the files as they are now.");
    if (!disputed.isEmpty())
        explanation +=
            u'\n' +
            Tr::tr(
                "Another program changed the same lines in %1. Its version stays on disk until you have chosen between the two.")
                .arg(disputed.join(", "));
    if (!confirmDiff(window_.widget(), explanation, diffOf(found->changes), Tr::tr("Recover")))
        return;
    if (const auto applied = found->applyTo(*window_.workspace()); !applied)
        return showFailure(window_.widget(), Tr::tr("Could not recover the text."), applied.failure());
    window_.say(Tr::tr("Files recovered: %1.").arg(found->changes.size()));
    for (const FileChange& change : found->changes.mid(0, 10))
        window_.tabs().open(change.path);
    // These come last, so that a choice that has to be made is in sight.
    for (const QString& path : disputed)
        window_.tabs().open(path);
    // The old drafts go only once the new ones hold their text.
    if (!keeper_->keepNow())
        return;
    abandoned_->discard();
    offerNext();
}

void RecoveryNotice::discard() {
    const auto found = recovery();
    if (!confirmDiff(window_.widget(), Tr::tr("These changes will be lost for good."),
                     found ? diffOf(found->changes) : found.failure().message(), Tr::tr("Discard")))
        return;
    abandoned_->discard();
    offerNext();
}

} // namespace diglot
