#pragma once

#include "versioning/working_tree.h"
#include "workspace/background_job.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QToolButton;

namespace diglot {

class HintedTree;
class Workbench;

/// The files that are not committed yet, and the branch. It asks git only while it can be seen.
class ChangesPanel : public QWidget {
    Q_OBJECT
public:
    explicit ChangesPanel(Workbench& window);

    /// Call it once the window's commands exist.
    void addBranchRow();
    void followWorkspace();
    void focusMessage();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addFileActions();
    void refresh();
    BackgroundJob::Work prepare();
    void present(const Result<WorkingTree>& tree);
    void listFiles();
    void offerActions();
    /// A heading stands for all the files under it.
    PendingFiles chosen(std::initializer_list<PendingFile::Stage> stages) const;
    void activate(bool opensPage);
    void commit();

    Workbench& window_;
    WorkingTree tree_;
    QWidget* controls_;
    QToolButton *branch_ = nullptr, *pull_ = nullptr, *push_ = nullptr;
    QLabel* notice_;
    QPlainTextEdit* message_;
    QPushButton *commit_, *abort_, *save_;
    HintedTree* list_;
    QWidget* buttons_;
    QAction *stage_, *unstage_, *discard_;
    bool wantsMessage_ = false;
    BackgroundJob job_;
};

} // namespace diglot
