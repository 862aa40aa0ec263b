#include "shell/applying.h"

#include "page/prompts.h"
#include "panels/diff_view.h"

namespace diglot {

bool applyChanges(MainWindow& window, const Changes& changes) {
    return applyFileChanges(window, fileChangesOf(window.workspace()->snapshot().files, changes));
}

bool applyFileChanges(MainWindow& window, const Result<FileChanges>& changes) {
    const auto applied = changes ? window.workspace()->apply(*changes) : changes.failure();
    if (!applied) {
        showFailure(&window, Tr::tr("Could not make the change."), applied.failure());
        return false;
    }
    const auto edited = std::ranges::count_if(
        *changes, [](const FileChange& change) { return change.before && change.after; });
    window.say(changes->isEmpty() ? Tr::tr("There is nothing to change.")
               : edited > 0 ? Tr::tr("Files edited: %1. Ctrl+Z undoes it, and Ctrl+S saves it.").arg(edited)
                            : Tr::tr("Files written: %1.").arg(changes->size()));
    return true;
}

void confirmAndApply(MainWindow& window, const Result<FileChanges>& changes, const QString& action) {
    const QString diff = changes ? diffOf(*changes) : QString();
    if (diff.isEmpty() ||
        confirmDiff(&window, Tr::tr("Files that would change: %1.").arg(changes->size()), diff, action))
        applyFileChanges(window, changes);
}

QString diffOf(const FileChanges& changes) {
    QString diff;
    for (const FileChange& change : changes)
        diff += unifiedDiff(change);
    return diff;
}

void whenExamined(MainWindow& window, const std::function<void(const PageReport&)>& act) {
    window.tabs().view().whenExamined(act);
}

bool isProjectRead(MainWindow& window) {
    if (!window.workspace()->isStudied())
        window.say(Tr::tr("The project is still being read. Try again in a moment."));
    return window.workspace()->isStudied();
}

} // namespace diglot
