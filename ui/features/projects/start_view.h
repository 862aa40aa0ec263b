#pragma once

#include <QWidget>

class QLabel;

namespace diglot {

/// What the window shows while no page is open.
class StartView : public QWidget {
    Q_OBJECT
public:
    explicit StartView(QWidget* parent = nullptr);

    /// Adds a button that is offered while no project is open.
    void offer(QAction* action);
    void setHasProject(bool hasProject);

private:
    QLabel* advice_;
    QWidget* buttons_;
};

} // namespace diglot
