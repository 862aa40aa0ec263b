#include "drafting/changed_project.h"

#include "resolve/documents.h"

namespace diglot {

void ChangedProject::apply(const WorkspaceEdit& edit) {
    QHash<QString, QString> texts = project.files.unsaved();
    for (const FileChange& change : edit) {
        if (numbers_.contains(change.path)) {
            total_[numbers_[change.path]].after = change.after;
        } else {
            numbers_.insert(change.path, total_.size());
            total_.append(change);
        }
        if (change.after)
            texts.insert(change.path, *change.after);
    }
    project.files.setUnsaved(texts);
}

Result<> ChangedProject::apply(const Changes& changes) {
    const auto edit = workspaceEditOf(project, changes);
    if (!edit)
        return edit.failure();
    apply(*edit);
    return {};
}

WorkspaceEdit ChangedProject::total() const {
    WorkspaceEdit total = total_;
    total.removeIf([](const FileChange& change) { return change.before == change.after; });
    return total;
}

} // namespace diglot
