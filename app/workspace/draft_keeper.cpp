#include "workspace/draft_keeper.h"

#include "text/merge.h"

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

Result<FileChanges> changesToRecover(const ProjectFiles& files, const RecoveryDrafts& drafts) {
    FileChanges changes;
    for (const auto& [path, draft] : drafts.asKeyValueRange()) {
        if (!files.isFile(path)) {
            changes.append({path, {}, draft.text});
            continue;
        }
        const auto now = files.text(path);
        if (!now)
            return now.failure();
        if (const QString after = mergedText(draft.base, draft.text, *now).value_or(draft.text);
            after != *now)
            changes.append({path, *now, after});
    }
    return changes;
}

} // namespace diglot
