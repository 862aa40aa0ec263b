#pragma once

#include "shell/main_window.h"

class QMenu;

namespace diglot {

enum class Needs : quint8 { Nothing, Project, Page };

/// Adds actions to the window's menus, each enabled only while it has something to act on.
class MenuBuilder {
public:
    explicit MenuBuilder(MainWindow& window)
        : window(window), tabs(window.tabs()), view(window.tabs().view()) {}

    void start(const QString& title);
    QAction* restrict(QAction* action, Needs needs) const;
    QAction* add(const QString& text, const QString& keys, Needs needs,
                 const std::function<void(MainWindow&)>& run) const;
    QAction* addForEditor(const QString& text, const QString& keys,
                          const std::function<void(DocumentEditor*)>& run) const;
    /// A group of which one is checked, and remembered under `key`.
    void addChoices(const QString& key, const QList<std::pair<QString, QString>>& choices,
                    const std::function<void(int)>& apply) const;
    /// A switch that is on at first, and remembered under `key`.
    void addSwitch(const QString& key, const QString& text, const QString& keys,
                   const std::function<void(bool)>& apply) const;

    MainWindow& window;
    PageTabs& tabs;
    PageView& view;
    QMenu* menu = nullptr;
};

} // namespace diglot
