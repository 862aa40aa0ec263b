#pragma once

#include "shell/main_window.h"
#include "workbench/command_registry.h"

class QMenu;

namespace diglot {

/// Registers commands, and lists them in the window's menus.
class MenuBuilder {
public:
    struct Choice {
        QString id, text, keys;
    };

    explicit MenuBuilder(MainWindow& window) : window(window), view(window.tabs().view()) {}

    void start(const QString& title);
    QAction* add(const QString& id, const QString& text, const QString& keys, Needs needs,
                 const std::function<void(Workbench&)>& run) const;
    void adopt(const QString& id, QAction* action, const QString& keys = {},
               Needs needs = Needs::Nothing) const;
    void addForEditor(const QString& id, const QString& text, const QString& keys,
                      const std::function<void(DocumentEditor*)>& run) const;
    /// A group of which one is checked, and remembered under `setting`.
    void addChoices(const QString& setting, const QList<Choice>& choices,
                    const std::function<void(int)>& apply) const;
    /// A switch that is on at first, and remembered under `setting`.
    void addSwitch(const QString& id, const QString& setting, const QString& text, const QString& keys,
                   const std::function<void(bool)>& apply) const;

    MainWindow& window;
    PageView& view;
    QMenu* menu = nullptr;
};

} // namespace diglot
