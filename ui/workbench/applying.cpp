#include "workbench/applying.h"

#include "assist/verified_changes.h"
#include "page/prompts.h"
#include "resolve/documents.h"
#include "workbench/edit_preview.h"

namespace diglot {

bool applyEdit(Workbench& window, const Result<WorkspaceEdit>& edit) {
    const DocumentEditor* editor = window.activeEditor();
    const auto applied = edit
                             ? window.workspace()->apply(*edit, editor ? &editor->source().buffer() : nullptr)
                             : edit.failure();
    if (!applied) {
        showFailure(window.widget(), Tr::tr("Could not make the change."), applied.failure());
        return false;
    }
    const auto unsaved = isSavedWhole(*edit) ? 0 : std::ranges::count_if(*edit, &FileChange::isEdit);
    window.say(edit->isEmpty() ? Tr::tr("There is nothing to change.")
               : unsaved > 0 ? Tr::tr("Files edited: %1. Ctrl+Z undoes it, and Ctrl+S saves it.").arg(unsaved)
                             : Tr::tr("Files written: %1. Ctrl+Z undoes it.").arg(edit->size()));
    return true;
}

bool applyChanges(Workbench& window, const Changes& changes) {
    return applyEdit(window, workspaceEditOf(window.workspace()->snapshot(), changes));
}

bool applyVerified(Workbench& window, const Changes& changes) {
    return applyEdit(window, verifiedEditOf(window.workspace()->snapshot(), changes));
}

bool confirmAndApply(Workbench& window, const Result<WorkspaceEdit>& edit, const QString& action,
                     const QString& note) {
    if (!edit || edit->isEmpty()) {
        if (applyEdit(window, edit) && !note.isEmpty())
            showFailure(window.widget(), Tr::tr("Could not make the change."), {{}, note});
        return false;
    }
    const QString question =
        Tr::tr("Files that would change: %1. Untick what should stay as it is.").arg(edit->size());
    const auto chosen =
        EditPreview(window.widget(), *edit, action, QString(question + u'\n' + note).trimmed()).ask();
    return chosen && applyEdit(window, *chosen);
}

QString diffOf(const WorkspaceEdit& changes) {
    QString diff;
    for (const FileChange& change : changes)
        diff += unifiedDiff(change);
    return diff;
}

void whenExamined(Workbench& window, const std::function<void(const PageReport&)>& act) {
    window.tabs().view().whenExamined(act);
}

bool isProjectRead(Workbench& window) {
    if (!window.workspace()->isLoaded())
        window.say(Tr::tr("The project is still being read. Try again in a moment."));
    return window.workspace()->isLoaded();
}

} // namespace diglot
