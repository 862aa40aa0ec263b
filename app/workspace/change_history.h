#pragma once

#include "workspace/buffer.h"

namespace diglot {

/// Changes that commands made, each perhaps in many files, and each undone as one step. It keeps their
/// buffers open, also those that no tab shows.
class ChangeHistory {
public:
    struct BufferChange {
        std::shared_ptr<Buffer> buffer;
        QString before, after;
    };
    using Step = QList<BufferChange>;

    void apply(const Step& step);
    /// False if the editor of `active` has something later to undo, or a file has been edited since.
    bool undo(const Buffer* active);
    bool redo(const Buffer* active);
    /// The writer has typed somewhere.
    void noteEdit();
    /// Lets go of a buffer whose text the writer has discarded.
    void forget(const Buffer* buffer);

private:
    bool retrace(QList<Step>& from, QList<Step>& to, const Buffer* active);

    /// Each as the change that would be made next.
    QList<Step> undoable_, redoable_;
    QList<std::shared_ptr<Buffer>> held_;
    bool isLatest_ = false;
    bool isApplying_ = false;
};

} // namespace diglot
