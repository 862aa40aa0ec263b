#include "workspace/draft_keeper.h"

#include "text/merge.h"
#include "text/tr.h"

namespace diglot {

DraftKeeper::DraftKeeper(Workspace& workspace)
    : workspace_(workspace), folder_(workspace.project().files.root()) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(400);
    // Further typing does not put it off.
    const auto schedule = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&workspace, &Workspace::edited, this, schedule);
    connect(&workspace, &Workspace::buffersChanged, this, schedule);
    connect(&delay_, &QTimer::timeout, this, [this] {
        writer_.clear();
        writer_.start([this, drafts = unsaved()] {
            const Result<> outcome = folder_.keep(drafts);
            QMetaObject::invokeMethod(
                this, [this, outcome] { outcome ? emit kept() : emit failed(outcome.failure().message()); });
        });
    });
}

DraftKeeper::~DraftKeeper() {
    writer_.waitForDone();
    folder_.discard();
}

Result<> DraftKeeper::keepNow() {
    writer_.waitForDone();
    return folder_.keep(unsaved());
}

RecoveryDrafts DraftKeeper::unsaved() const {
    RecoveryDrafts drafts;
    for (const auto& buffer : workspace_.modifiedBuffers())
        drafts.insert(buffer->path(), {buffer->savedText(), buffer->text()});
    return drafts;
}

Result<WorkspaceEdit> changesToRecover(const ProjectFiles& files, const RecoveryDrafts& drafts) {
    WorkspaceEdit changes;
    for (const auto& [path, draft] : drafts.asKeyValueRange()) {
        if (!files.isFile(path)) {
            changes.append({path, {}, draft.text});
            continue;
        }
        const auto now = files.text(path);
        if (!now)
            return now.failure();
        if (const QString after = mergedInOurFavour(draft.base, draft.text, *now); after != *now)
            changes.append({path, *now, after});
    }
    return changes;
}

Result<Recovery> Recovery::of(const ProjectFiles& files, const RecoveryDrafts& drafts) {
    const auto changes = changesToRecover(files, drafts);
    if (!changes)
        return changes.failure();
    Recovery recovery{*changes};
    for (const FileChange& change : *changes) {
        if (const RecoveryDraft draft = drafts[change.path];
            change.before && !mergedText(draft.base, draft.text, *change.before))
            recovery.conflicts.insert(change.path, draft.base);
    }
    return recovery;
}

Result<> Recovery::applyTo(Workspace& workspace) const {
    QList<std::shared_ptr<Buffer>> disputed;
    for (const QString& path : conflicts.keys()) {
        const auto document = workspace.open(path);
        if (!document)
            return document.failure();
        // Lines that give way to the draft's must be safe on disk.
        if (disputed.emplace_back((*document)->sharedBuffer())->isModified())
            return Failure{path, Tr::tr("Save or undo your edits first.")};
    }
    if (const auto applied = workspace.apply(changes); !applied)
        return applied;
    for (const auto& buffer : std::as_const(disputed))
        buffer->descendFrom(conflicts[buffer->path()]);
    return {};
}

} // namespace diglot
