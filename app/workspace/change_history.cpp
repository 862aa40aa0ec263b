#include "workspace/change_history.h"

#include "project/review_folder.h"
#include "text/limits.h"
#include "text/tr.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace diglot {
namespace {

// The reviews go with their page, even where a new title leaves little to know it by.
DiskChanges reviewsMoved(const ProjectFiles& files, const WorkspaceEdit& edit) {
    DiskChanges moves;
    for (const FileChange& change : edit) {
        const QString from = reviewFolderOf(change.path), to = reviewFolderOf(change.movedTo);
        if (!change.movedTo.isEmpty() && files.isFolder(from) && !QFileInfo::exists(files.absolute(to)))
            moves.append({DiskChange::Move, from, {}, to});
    }
    return moves;
}

} // namespace

bool isSavedWhole(const WorkspaceEdit& edit) {
    return std::ranges::any_of(edit, [](const FileChange& change) { return !change.movedTo.isEmpty(); });
}

Result<> ChangeHistory::apply(const WorkspaceEdit& edit, const Buffer* origin) {
    constexpr Index mostSteps = 50;
    WorkspaceEdit written = edit;
    if (!isSavedWhole(edit))
        written.removeIf([](const FileChange& change) { return change.isEdit(); });
    const auto onDisk = diskChangesOf(files_, written);
    if (!onDisk || edit.isEmpty())
        return onDisk ? Result<>() : onDisk.failure();
    Step step{edit, *onDisk};
    if (origin && std::ranges::find(edit, origin->path(), &FileChange::path) == edit.end())
        step.origin = {origin->path(), origin->text()};
    const auto back = take(step, false);
    if (!back)
        return back.failure();
    undoable_ = undoable_.last(std::min(undoable_.size(), mostSteps - 1)) << *back;
    redoable_.clear();
    latest_ = Direction::Undo;
    return {};
}

Result<> ChangeHistory::requireAsBefore(const FileChange& change) const {
    const Failure changed{change.path, Tr::tr("The file has changed meanwhile.")};
    if (!change.before)
        return QFileInfo::exists(files_.absolute(change.path)) ? changed : Result<>();
    if (change.asset) {
        const auto bytes = files_.bytes(change.path, maxAssetBytes);
        return bytes && *bytes == *change.asset ? Result<>() : changed;
    }
    const auto buffer = buffers_(change.path);
    if (!buffer || (*buffer)->unreadable())
        return buffer ? *(*buffer)->unreadable() : buffer.failure();
    return (*buffer)->text() == *change.before ? Result<>() : changed;
}

Result<ChangeHistory::Step> ChangeHistory::take(const Step& step, bool isUndoingOrRedoing) {
    const QScopedValueRollback applying(isApplying_, true);
    const bool isSaved = isSavedWhole(step.edit);
    QList<std::shared_ptr<Buffer>> buffers;
    for (const FileChange& change : step.edit) {
        const auto buffer =
            change.before && !change.asset ? buffers_(change.path) : std::shared_ptr<Buffer>();
        buffers.append(buffer ? *buffer : nullptr);
        // What another program has written meanwhile must not be written over.
        if (buffers.last() && (isSaved || !change.isEdit()))
            buffers.last()->compareWithDisk();
        if (const auto same = requireAsBefore(change); !same)
            return same.failure();
    }
    // Undoing after a save has left the buffer with the text to start from, and the disk with a later one.
    for (Index at = 0; at < buffers.size(); ++at) {
        const bool isWritten = buffers[at] && (isSaved || !step.edit[at].isEdit());
        if (const auto saved = isWritten ? buffers[at]->save() : Result<>(); !saved)
            return saved.failure();
    }
    auto undoing = carryOut(files_, step.onDisk + reviewsMoved(files_, step.edit));
    if (!undoing)
        return undoing.failure();
    // Reviews may come later, so they are looked for anew in each direction.
    undoing->removeIf([](const DiskChange& each) {
        return each.action == DiskChange::Move && each.path.startsWith(reviewFolder);
    });
    held_.removeIf([](const auto& buffer) { return !buffer->isModified(); });
    Step back{{}, *undoing, step.origin};
    for (Index at = 0; at < buffers.size(); ++at) {
        const FileChange& change = step.edit[at];
        if (change.isEdit()) {
            isUndoingOrRedoing ? buffers[at]->undoOrRedoTo(*change.after)
                               : buffers[at]->apply(difference(*change.before, *change.after), nullptr);
            held_.append(buffers[at]);
        }
        if (buffers[at] && (isSaved || !change.isEdit()))
            buffers[at]->compareWithDisk();
        back.edit.append(change.reversed());
    }
    return back;
}

// The last step that concerns the buffer has its turn once the buffer's text is as that step left it.
Index ChangeHistory::turnOf(Direction direction, const Buffer* active) const {
    const QList<Step>& steps = direction == Direction::Undo ? undoable_ : redoable_;
    if (latest_ == direction || !active)
        return steps.size() - 1;
    for (Index number = steps.size() - 1; number >= 0; --number) {
        const Step& step = steps[number];
        const auto own = std::ranges::find(step.edit, active->path(), &FileChange::path);
        if (own != step.edit.end())
            return !own->before || *own->before == active->text() ? number : -1;
        if (step.origin && step.origin->first == active->path())
            return step.origin->second == active->text() ? number : -1;
    }
    return -1;
}

Result<WorkspaceEdit> ChangeHistory::undoOrRedo(Direction direction, const Buffer* active) {
    const Index number = turnOf(direction, active);
    if (number < 0)
        return WorkspaceEdit();
    const Step step = stepsOf(direction)[number];
    const auto back = take(step, true);
    const bool isOnlyOrigin =
        latest_ != direction && active && step.origin && step.origin->first == active->path();
    if (!back)
        return isOnlyOrigin ? Result(WorkspaceEdit()) : back.failure();
    const Direction opposite = direction == Direction::Undo ? Direction::Redo : Direction::Undo;
    stepsOf(direction).removeAt(number);
    stepsOf(opposite).append(*back);
    latest_ = opposite;
    return step.edit;
}

void ChangeHistory::leaveOut(Direction direction, const Buffer* active) {
    const Index number = turnOf(direction, active);
    latest_.reset();
    if (number < 0)
        return;
    Step& step = stepsOf(direction)[number];
    step.origin.reset();
    const bool isSaved = isSavedWhole(step.edit);
    step.edit.removeIf([active](const FileChange& change) {
        return active && change.path == active->path() && change.isEdit();
    });
    if (step.edit.isEmpty() || isSaved)
        stepsOf(direction).removeAt(number);
}

void ChangeHistory::noteEdit() {
    if (!isApplying_)
        latest_.reset();
}

void ChangeHistory::forget(const Buffer* buffer) {
    const QString path = buffer->path();
    held_.removeIf([buffer](const auto& each) { return each.get() == buffer; });
    for (QList<Step>* steps : {&undoable_, &redoable_}) {
        for (Step& step : *steps) {
            if (!isSavedWhole(step.edit))
                step.edit.removeIf(
                    [&path](const FileChange& change) { return change.path == path && change.isEdit(); });
        }
        steps->removeIf([](const Step& step) { return step.edit.isEmpty(); });
    }
}

} // namespace diglot
