#include "features/writing/undoing.h"

#include "workbench/form_dialog.h"

namespace diglot {

void undoOrRedo(Workbench& window, ChangeHistory::Direction direction) {
    const bool undoes = direction == ChangeHistory::Direction::Undo;
    const QPointer<DocumentEditor> editor = window.activeEditor();
    const Buffer* active = editor ? &editor->source().buffer() : nullptr;
    const Result<bool> stepped = window.workspace()->undoOrRedo(direction, active);
    if (stepped && *stepped)
        return;
    if (!stepped) {
        FormDialog dialog(window.widget(), undoes ? Tr::tr("Undo Only Here") : Tr::tr("Redo Only Here"),
                          Tr::tr("This step changed several files, and cannot be taken in all of them.") +
                              "\n\n" + stepped.failure().message());
        if (!dialog.run([] { return true; }))
            return;
        window.workspace()->changeHistory().leaveOut(direction, editor ? active : nullptr);
    }
    if (editor)
        undoes ? editor->undo() : editor->redo();
}

} // namespace diglot
