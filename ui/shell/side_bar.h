#pragma once

#include "look/icons.h"

#include <QStackedWidget>

namespace diglot {

/// The side panels, of which one shows at a time, and the rail of buttons that chooses it.
class SideBar : public QStackedWidget {
    Q_OBJECT
public:
    SideBar();

    /// The action shows the panel, or closes it if the keyboard is in it already.
    QAction* add(const QString& name, const QString& title, Icon icon, QWidget* panel);
    /// The owner lays it out, since it stays while no panel shows.
    QWidget* rail() const { return rail_; }
    /// Empty while none shows.
    QString shown() const;
    /// An empty or unknown name closes the bar.
    void showPanel(const QString& name);
    QList<std::pair<QString, QAction*>> toggles() const { return toggles_; }

signals:
    void shownChanged();

private:
    QWidget* rail_;
    QList<std::pair<QString, QAction*>> toggles_;
};

} // namespace diglot
