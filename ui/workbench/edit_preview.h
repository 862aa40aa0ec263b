#pragma once

#include "project/workspace_edit.h"
#include "workbench/form_dialog.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace diglot {

class DiffView;

/// Shows a workspace edit before it is made. The writer can untick a file, or a single change in one.
class EditPreview : public FormDialog {
    Q_OBJECT
public:
    EditPreview(QWidget* parent, const WorkspaceEdit& edit, const QString& action, const QString& text);

    /// What is still ticked, or nothing if the writer cancels.
    std::optional<WorkspaceEdit> ask();

private:
    void list(const FileChange& change);
    std::optional<FileChange> tickedIn(int file) const;
    void showDiff();

    const WorkspaceEdit edit_;
    /// For each file.
    QList<QList<Edit>> parts_;
    QTreeWidget* tree_;
    DiffView* diff_;
};

} // namespace diglot
