#pragma once

#include "workspace/workspace.h"

#include <QDialog>

class QBoxLayout;
class QTabWidget;
class QTreeWidget;

namespace diglot {

/// The whole project by review and translation state, and the pages that wait for a reviewer.
class Dashboard : public QDialog {
    Q_OBJECT
public:
    Dashboard(const Workspace& workspace, QWidget* parent);

    /// Adds a button that acts on the chosen pages. A folder stands for all in it.
    void offer(const QString& text, const std::function<void(const QList<Page>&)>& act);

signals:
    void pageActivated(const QString& key);

private:
    void rebuildFolders();
    void rebuildQueue();
    QList<Page> chosenPages() const;

    const Workspace& workspace_;
    QTabWidget* tabs_;
    QTreeWidget* folders_;
    QTreeWidget* queue_;
    QBoxLayout* buttons_;
};

} // namespace diglot
