#pragma once

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;

namespace diglot {

class Workbench;

/// What a command acts on. It is enabled while that is there.
enum class Needs : quint8 { Nothing, Project, Page };

struct Command {
    /// It names the writer's choice of a key in the settings, so it never changes.
    QString id;
    QString defaultKey;
    QAction* action = nullptr;
};

/// Every command of the window. The menus, the palette, the context menus and the key settings read it.
class CommandRegistry : public QObject {
public:
    explicit CommandRegistry(Workbench& window);

    QAction* add(const QString& id, const QString& title, const QString& defaultKey, Needs needs,
                 const std::function<void(Workbench&)>& run);
    /// For an action that belongs to a widget, or that opens a menu whose items come and go.
    QAction* adopt(const QString& id, QAction* action, const QString& defaultKey = {},
                   Needs needs = Needs::Nothing);

    /// In the order of the menus.
    const QList<Command>& all() const { return commands_; }
    QAction* action(const QString& id) const;
    /// By their ids, with a line before each group.
    void addTo(QMenu& menu, const QList<QStringList>& groups) const;
    /// Keeps it in the writer's settings. An empty key leaves the command without one.
    static void chooseKey(const Command& command, const QKeySequence& key);

private:
    Workbench& window_;
    QList<Command> commands_;
};

} // namespace diglot
