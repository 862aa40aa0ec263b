#include "shell/undoing.h"

#include "shell/form_dialog.h"

namespace diglot {

void travelInHistory(MainWindow& window, ChangeHistory::Direction direction) {
    const bool undoes = direction == ChangeHistory::Direction::Undo;
    const QPointer<DocumentEditor> editor = window.activeEditor();
    const Buffer* active = editor ? &editor->source().buffer() : nullptr;
    const Result<bool> travelled = window.workspace()->travel(direction, active);
    if (travelled && *travelled)
        return;
    if (!travelled) {
        FormDialog dialog(&window, undoes ? Tr::tr("Undo Only Here") : Tr::tr("Redo Only Here"),
                          Tr::tr("This step changed several files, and cannot be taken in all of them.") +
                              "\n\n" + travelled.failure().message());
        if (!dialog.run([] { return true; }))
            return;
        window.workspace()->changeHistory().leaveOut(direction, editor ? active : nullptr);
    }
    if (editor)
        undoes ? editor->undo() : editor->redo();
}

} // namespace diglot
