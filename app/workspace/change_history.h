#pragma once

#include "project/workspace_edit.h"
#include "workspace/buffer.h"

namespace diglot {

/// An edit that moves a file is saved at once, so that no link on disk leads nowhere.
bool isSavedWhole(const WorkspaceEdit& edit);

/// Applies workspace edits, and takes each back as one step. Edits of text stay unsaved in their buffers,
/// which it keeps open. Files come, go and move on disk at once.
class ChangeHistory {
public:
    using Buffers = std::function<Result<std::shared_ptr<Buffer>>(const QString& path)>;
    enum class Direction : bool { Undo, Redo };

    /// `buffers` gives the one buffer of a file, and opens it if need be.
    ChangeHistory(ProjectFiles files, Buffers buffers)
        : files_(std::move(files)), buffers_(std::move(buffers)) {}

    /// Source folders may be permitted later.
    void setFiles(const ProjectFiles& files) { files_ = files; }
    /// `origin` is the buffer in which the writer gave the command, if any. The step takes its turn among
    /// that buffer's own edits too.
    Result<> apply(const WorkspaceEdit& edit, const Buffer* origin);
    /// Takes the step whose turn it is in `active`, and returns what that changed. It returns an empty edit
    /// if it is the turn of the editor's own step, and fails if another file of the step has been edited
    /// since.
    Result<WorkspaceEdit> undoOrRedo(Direction direction, const Buffer* active);
    /// Gives up the part that `active` has in the step that `undoOrRedo` failed on, and leaves that to its
    /// editor.
    void leaveOut(Direction direction, const Buffer* active);
    /// The writer has typed somewhere.
    void noteEdit();
    /// Lets go of a buffer whose text the writer has discarded.
    void forget(const Buffer* buffer);

private:
    struct Step {
        /// What taking the step would change.
        WorkspaceEdit edit;
        /// The same on disk, as bytes.
        DiskChanges onDisk;
        /// The origin's path and text, if the edit leaves it alone.
        std::optional<std::pair<QString, QString>> origin;
    };

    Result<Step> take(const Step& step, bool isUndoingOrRedoing);
    Result<> requireAsBefore(const FileChange& change) const;
    Index turnOf(Direction direction, const Buffer* active) const;
    QList<Step>& stepsOf(Direction direction) { return direction == Direction::Undo ? undoable_ : redoable_; }

    ProjectFiles files_;
    const Buffers buffers_;
    QList<Step> undoable_, redoable_;
    QList<std::shared_ptr<Buffer>> held_;
    /// The direction in which the last step would be taken back, until the writer types.
    std::optional<Direction> latest_;
    bool isApplying_ = false;
};

} // namespace diglot
