#pragma once

#include "workspace/workspace.h"

#include <KMessageWidget>

namespace diglot {

/// The bar across the window for what affects the whole project: broken settings, or sources to permit.
class ProjectNotice : public KMessageWidget {
    Q_OBJECT
public:
    explicit ProjectNotice(QWidget* parent = nullptr);

    void setWorkspace(Workspace* workspace);

signals:
    void fileRequested(const QString& path, diglot::Index line);

private:
    void refresh();

    Workspace* workspace_ = nullptr;
    QAction* edit_;
    QAction* permit_;
};

} // namespace diglot
