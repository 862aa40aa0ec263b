#pragma once

#include <QMenu>

namespace diglot {

/// The menu of projects that were opened last.
class RecentProjects : public QMenu {
    Q_OBJECT
public:
    explicit RecentProjects(QWidget* parent);

    void remember(const QString& root);
    void reopenLast();

signals:
    void chosen(const QString& root);

private:
    void rebuild();
};

} // namespace diglot
